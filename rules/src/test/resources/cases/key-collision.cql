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
