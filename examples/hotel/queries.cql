USE lodging;

-- Q1. Hotels near a point of interest, nearest first
SELECT hotel_id, hotel_name, metres FROM hotels_by_sight WHERE sight = ? AND metres <= 2000;

-- Q2. A hotel's details
SELECT name, phone, address, stars FROM hotels WHERE hotel_id = ?;

-- Q3. Points of interest near a hotel
SELECT sight, summary, metres FROM sights_by_hotel WHERE hotel_id = ? LIMIT 20;

-- Q4. Rooms free in a range of dates; a stay across two months asks twice
SELECT night, room FROM free_rooms_by_hotel_month
WHERE hotel_id = ? AND month = ? AND night >= ? AND night < ?;

-- Q5. A room's rate and amenities
SELECT nightly_rate, amenity, details FROM amenities_by_room WHERE hotel_id = ? AND room = ?;

-- Q6. A reservation by its confirmation number
SELECT hotel_id, room, arrival, departure, guest_id FROM reservations WHERE confirmation = ?;

-- Q7. Reservations by hotel and date
SELECT confirmation, room, departure, guest_id FROM reservations_by_hotel_arrival
WHERE hotel_id = ? AND arrival = ?;

-- Q8. Reservations by a guest's name
SELECT given_name, confirmation, hotel_id, arrival FROM reservations_by_guest_name WHERE family_name = ?;

-- Q9. A guest's details
SELECT given_name, family_name, emails, addresses FROM guests WHERE guest_id = ?;
