CREATE TABLE sales (till text, rung_at timestamp, receipt_id uuid, PRIMARY KEY (till, rung_at));
--           ^^^^^ note[key-collision]: add `receipt_id` as the last clustering column
CREATE TABLE spans (service text, start_time bigint, span_id bigint, PRIMARY KEY (service, start_time));
--> note[key-collision]: with the same `start_time`
CREATE TABLE users_by_name (last_name text, first_name text, user_id uuid, PRIMARY KEY (last_name, first_name));
--> note[key-collision]: with the same `last_name` and `first_name`

CREATE TABLE fixed (till text, rung_at timestamp, receipt_id uuid, PRIMARY KEY (till, rung_at, receipt_id));
CREATE TABLE unique_time (till text, rung_at timeuuid, receipt_id uuid, PRIMARY KEY (till, rung_at));
CREATE TABLE no_id (sensor uuid, ts timestamp, level float, PRIMARY KEY (sensor, ts));
CREATE TABLE edits (page text, at timestamp, user_id uuid, PRIMARY KEY (page, at));
CREATE TABLE users_by_email (email text PRIMARY KEY, user_id uuid);
CREATE TABLE nights (room int, day date, booking_id uuid, PRIMARY KEY (room, day));
CREATE TABLE orders (order_id uuid, changed_at timestamp, depot_id uuid, PRIMARY KEY (order_id, changed_at));

-- The id of something else does not make a description unique.
CREATE TABLE reservations_by_guest (guest_last_name text, hotel_id text, room_number int, confirm_number text, guest_id uuid, PRIMARY KEY (guest_last_name, hotel_id));
--> note[key-collision]: add `confirm_number`
CREATE TABLE invoices_by_city (city text, shop_id uuid, invoice_no int, PRIMARY KEY (city, shop_id));
--> note[key-collision]: add `invoice_no`
CREATE TABLE bookings_by_room (room_id int, day date, booking_id uuid, PRIMARY KEY (room_id, day));
CREATE TABLE reviews_by_user (user_id uuid, film_id uuid, review_id uuid, PRIMARY KEY (user_id, film_id));
CREATE TABLE tags_by_blog (blog_id uuid, tag text, tag_id uuid, PRIMARY KEY (blog_id, tag));
CREATE TABLE countries (country text PRIMARY KEY, country_code text);
