-- A delivery fleet's telemetry, with the mistakes that an audit should find.
CREATE KEYSPACE fleet WITH replication = {'class': 'NetworkTopologyStrategy', 'west': 3, 'east': 2};
USE fleet;

CREATE TABLE vehicles (
    vehicle_id uuid PRIMARY KEY,
    plate text,
    depot text,
    model text,
    bought_on date
) WITH comment = 'One row for each van';
CREATE INDEX vehicles_depot ON vehicles (depot) USING 'sai';

-- cqlint: rows-per-day=86_400
CREATE TABLE positions (
    vehicle_id uuid,
    seen_at timestamp,
    latitude double,
    longitude double,
    speed float,
    PRIMARY KEY (vehicle_id, seen_at)
) WITH CLUSTERING ORDER BY (seen_at DESC);

-- cqlint: rows-per-day=8_640
CREATE TABLE engine_readings_by_day (
    vehicle_id uuid,
    day date,
    taken_at timestamp,
    rpm int,
    coolant float,
    PRIMARY KEY ((vehicle_id, day), taken_at)
) WITH CLUSTERING ORDER BY (taken_at DESC) AND default_time_to_live = 2592000;

CREATE TABLE trips_by_driver (
    driver_id uuid,
    started_at timestamp,
    trip_id uuid,
    driver_name text STATIC,
    vehicle_id uuid,
    kilometres int,
    PRIMARY KEY (driver_id, started_at, trip_id)
) WITH CLUSTERING ORDER BY (started_at DESC, trip_id ASC);

-- cqlint: rows-per-partition=900_000_000
CREATE TABLE parcels_by_status (
    status text,
    parcel_id uuid,
    route_id uuid,
    recipient text,
    grams int,
    PRIMARY KEY (status, parcel_id)
);

-- cqlint: rows-per-partition=120
CREATE TABLE stops_by_route (
    route_id uuid,
    position int,
    route_name text STATIC,
    address text,
    parcels set<uuid>,
    PRIMARY KEY (route_id, position)
);

CREATE TABLE deliveries_by_depot (
    depot text,
    year int,
    day date,
    hour int,
    delivered counter,
    PRIMARY KEY ((depot, year), day, hour)
);

CREATE TABLE alerts_by_vehicle (
    vehicle_id uuid,
    alert_id timeuuid,
    kind text,
    detail text,
    PRIMARY KEY (vehicle_id, alert_id)
) WITH CLUSTERING ORDER BY (alert_id DESC) AND default_time_to_live = 7776000;

CREATE TABLE drivers (driver_id uuid PRIMARY KEY, name text, licence text, depot text);

CREATE TABLE depots (depot text PRIMARY KEY, address text, bays int);
