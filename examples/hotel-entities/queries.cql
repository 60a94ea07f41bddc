-- Q1. Hotels near a point of interest
SELECT hotel_id, name, city FROM hotels WHERE sights CONTAINS ?;

-- Q2. A hotel's details
SELECT name, phone, city FROM hotels WHERE hotel_id = ?;

-- Q3. Points of interest near a hotel
SELECT sights FROM hotels WHERE hotel_id = ?;

-- Q4. Rooms taken in a range of dates
/* cqlint: rows-per-day=200 */
SELECT room, departure FROM reservations WHERE hotel_id = ? AND arrival >= ? AND arrival < ?;

-- Q5. The rates that a room has fetched
SELECT nightly_rate FROM reservations WHERE hotel_id = ? AND room = ?;

-- Q6. A reservation by its confirmation number
SELECT hotel_id, room, arrival, departure FROM reservations WHERE confirmation = ?;

-- Q7. Reservations by hotel and date
SELECT confirmation, room, guest_id FROM reservations WHERE hotel_id = ? AND arrival = ?;

-- Q8. Reservations by a guest's name
SELECT confirmation, hotel_id, arrival FROM reservations WHERE family_name = ?;

-- Q9. A guest's details
SELECT given_name, family_name, emails FROM guests WHERE guest_id = ?;
