USE fleet;

SELECT * FROM vehicles WHERE vehicle_id = ?;
SELECT plate FROM vehicles WHERE depot = ?;

INSERT INTO positions (vehicle_id, seen_at, latitude, longitude, speed) VALUES (?, ?, ?, ?, ?);
SELECT * FROM positions WHERE vehicle_id = ? LIMIT 1;
SELECT vehicle_id FROM positions WHERE speed > 130 ALLOW FILTERING;

INSERT INTO engine_readings_by_day (vehicle_id, day, taken_at, rpm, coolant) VALUES (?, ?, ?, ?, ?);
SELECT * FROM engine_readings_by_day WHERE vehicle_id = ? AND day = ? AND taken_at > ?;

SELECT * FROM trips_by_driver WHERE driver_id = ? AND started_at > ?;
SELECT * FROM trips_by_driver WHERE driver_id = ? ORDER BY kilometres DESC;
SELECT * FROM trips_by_driver WHERE driver_id IN (?, ?, ?);

SELECT * FROM parcels_by_status WHERE status = 'lost';
SELECT * FROM parcels_by_status WHERE status = 'returned';
INSERT INTO parcels_by_status (status, parcel_id, route_id, recipient, grams) VALUES (?, ?, ?, ?, ?);

SELECT * FROM stops_by_route WHERE route_id = ?;
UPDATE deliveries_by_depot SET delivered = delivered + 1 WHERE depot = ? AND year = ? AND day = ? AND hour = ?;
SELECT * FROM alerts_by_vehicle WHERE vehicle_id = ? LIMIT 20;
SELECT * FROM drivers WHERE driver_id = ?;
