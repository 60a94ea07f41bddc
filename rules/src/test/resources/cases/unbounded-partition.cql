CREATE TABLE readings (sensor uuid, ts timestamp, v float, PRIMARY KEY (sensor, ts));
--           ^^^^^^^^ warning[unbounded-partition]: It passes 100 MB at 5 million rows, 58 days at one row a second
CREATE TABLE days_then_times (k int, day date, at timestamp, v int, PRIMARY KEY (k, day, at));
--> warning[unbounded-partition]
CREATE TABLE not_a_day (candidate text, at timestamp, v int, PRIMARY KEY (candidate, at));
--> warning[unbounded-partition]
CREATE TABLE born (date_of_birth date, at timestamp, v int, PRIMARY KEY (date_of_birth, at));
--> warning[unbounded-partition]

-- Samples, and things that are made one at a time.
CREATE TABLE gauges (id uuid, at timestamp, unit text, v double, PRIMARY KEY (id, at));
--> warning[unbounded-partition]
CREATE TABLE frames (camera text, at timestamp, image blob, PRIMARY KEY (camera, at));
--> warning[unbounded-partition]
CREATE TABLE pump_readings (pump text, at timestamp, id uuid, v float, PRIMARY KEY (pump, at, id));
--> warning[unbounded-partition]
CREATE TABLE positions (user_id uuid, at timestamp, lat double, lon double, PRIMARY KEY (user_id, at));
--> warning[unbounded-partition]
CREATE TABLE sales_by_till (till text, at timestamp, id uuid, total double, PRIMARY KEY (till, at, id));
--> note[unbounded-partition]: nothing shows that rows come fast
CREATE TABLE balances (wallet text, at timestamp, v decimal, PRIMARY KEY (wallet, at));
--> note[unbounded-partition]: nothing shows that rows come fast
CREATE TABLE repairs (car text, at timestamp, garage_id int, PRIMARY KEY (car, at));
--> note[unbounded-partition]: nothing shows that rows come fast
CREATE TABLE weights (user_id uuid, at timestamp, kg float, PRIMARY KEY (user_id, at));
--> note[unbounded-partition]: one person

-- The whole table in a few partitions.
CREATE TABLE tickets (status text, at timeuuid, PRIMARY KEY (status, at));
--> warning[unbounded-partition]
CREATE TABLE desk_tickets (desk text, status text, at timeuuid, PRIMARY KEY ((desk, status), at));
--> note[unbounded-partition]: nothing shows that rows come fast

-- Messages among many, and between two.
CREATE TABLE room_messages (room_id uuid, at timestamp, user_id uuid, PRIMARY KEY (room_id, at));
--> warning[unbounded-partition]
CREATE TABLE direct_messages (room_id uuid, at timestamp, recipient_id uuid, PRIMARY KEY (room_id, at));
--> note[unbounded-partition]: nothing shows that rows come fast
CREATE TABLE messages (conversation_id uuid, at timestamp, PRIMARY KEY (conversation_id, at));
--> note[unbounded-partition]: nothing shows that rows come fast

-- A stream of a whole tenant, one that is read from a time on, and the short trail of one thing.
CREATE TABLE audit_log (tenant_id uuid, at timestamp, PRIMARY KEY (tenant_id, at));
--> warning[unbounded-partition]
CREATE TABLE eventlog (app text, at timestamp, PRIMARY KEY (app, at));
--> warning[unbounded-partition]
CREATE TABLE door_events (door text, at timeuuid, PRIMARY KEY (door, at));
--> warning[unbounded-partition]
SELECT at FROM door_events WHERE door = ? AND at > ?;
CREATE TABLE parcel_events (parcel text, at timeuuid, PRIMARY KEY (parcel, at));
--> note[unbounded-partition]: nothing shows that rows come fast
SELECT at FROM parcel_events WHERE parcel = ?;
CREATE TABLE catalog (tenant_id uuid, at timestamp, PRIMARY KEY (tenant_id, at));
--> note[unbounded-partition]: nothing shows that rows come fast

-- It may stay small.
CREATE TABLE sharded (k int, bucket int, at timeuuid, PRIMARY KEY ((k, bucket), at));
--> note[unbounded-partition]: `bucket` may be a bucket
CREATE TABLE truncated (k int, hour timestamp, v int, PRIMARY KEY (k, hour));
--> note[unbounded-partition]: in hours or larger units
CREATE TABLE named (k int, start_time bigint, PRIMARY KEY (k, start_time));
--> note[unbounded-partition]: only its name
CREATE TABLE parts (job timeuuid, part_id timeuuid, v int, PRIMARY KEY (job, part_id));
--> note[unbounded-partition]: only an identifier
CREATE TABLE reviews (userid uuid, written timestamp, PRIMARY KEY (userid, written));
--> note[unbounded-partition]: one person
CREATE TABLE teams (id uuid, created_at timestamp, PRIMARY KEY (id, created_at));
--> note[unbounded-partition]: created only once
CREATE TABLE trimmed (k int, at timestamp, PRIMARY KEY (k, at));
--> note[unbounded-partition]: range deletes
DELETE FROM trimmed WHERE k = ? AND at < ?;

-- A time bucket, however it is spelt.
CREATE TABLE b1 (k int, d date, at timeuuid, PRIMARY KEY ((k, d), at));
CREATE TABLE b2 (k int, yyyymm text, at timeuuid, PRIMARY KEY ((k, yyyymm), at));
CREATE TABLE b3 (k int, eventDate text, at timeuuid, PRIMARY KEY ((k, eventDate), at));
CREATE TABLE b4 (k int, "startHour" int, at timeuuid, PRIMARY KEY ((k, "startHour"), at));
CREATE TABLE b5 (k int, time_bucket text, at timeuuid, PRIMARY KEY ((k, time_bucket), at));
CREATE TABLE b6 (k int, since timestamp, at timeuuid, PRIMARY KEY ((k, since), at));

-- A TTL on the table, on its writes, on a view's table, or from a later migration.
CREATE TABLE t1 (k int, at timeuuid, g int, PRIMARY KEY (k, at)) WITH default_time_to_live = 3600;
CREATE MATERIALIZED VIEW t1_by_g AS SELECT * FROM t1 WHERE g IS NOT NULL AND k IS NOT NULL AND at IS NOT NULL PRIMARY KEY (g, at, k);
CREATE TABLE t2 (k int, at timeuuid, PRIMARY KEY (k, at));
INSERT INTO t2 (k, at) VALUES (?, ?) USING TTL ?;
CREATE TABLE t3 (k int, at timeuuid, PRIMARY KEY (k, at));
ALTER TABLE t3 WITH default_time_to_live = 3600;
CREATE TABLE t4 (k int, at timeuuid, PRIMARY KEY (k, at)) WITH default_time_to_live = ${ttl};

-- A TTL is a bound only as far as the arithmetic says.
CREATE TABLE decade (k int, at timestamp, v int, PRIMARY KEY (k, at)) WITH default_time_to_live = 315360000;
--> warning[unbounded-partition]: a TTL of 10 years
CREATE TABLE one_year (k int, at timestamp, v int, PRIMARY KEY (k, at)) WITH default_time_to_live = 31536000;
--> note[unbounded-partition]: may grow large before its rows expire
CREATE TABLE one_month (k int, at timestamp, v int, PRIMARY KEY (k, at)) WITH default_time_to_live = 2592000;

-- The key allows only so many rows within the horizon.
CREATE TABLE hourly (k int, day date, hour int, v int, PRIMARY KEY (k, day, hour));
CREATE TABLE monthly (k int, year int, month int, v int, PRIMARY KEY (k, year, month));

-- The help is something that the server allows on the object.
CREATE TABLE hits (page text, at timestamp, n counter, PRIMARY KEY (page, at));
--> note[unbounded-partition]: to the partition key; if
CREATE TABLE sales (id timeuuid PRIMARY KEY, item text);
CREATE MATERIALIZED VIEW sales_by_item AS SELECT * FROM sales WHERE item IS NOT NULL AND id IS NOT NULL PRIMARY KEY (item, id);
--> note[unbounded-partition]: replace the view with a table that has a time bucket such as a day in its partition key, or set a TTL on `sales`

-- No time leads.
CREATE TABLE n1 (k int, name text, at timestamp, PRIMARY KEY (k, name, at));
CREATE TABLE n2 (k int, time_offset int, PRIMARY KEY (k, time_offset));
CREATE TABLE n3 (k int, hour int, PRIMARY KEY (k, hour));
CREATE TABLE n4 (k int, birth_date date, PRIMARY KEY (k, birth_date));

-- A stated figure hands the question to the rules that size partitions.
-- cqlint: rows-per-day=3
CREATE TABLE slow (k int, at timeuuid, PRIMARY KEY (k, at));
CREATE TABLE huge (k int, day date, hour int, minute int, second int, lane tinyint, v int, PRIMARY KEY (k, day, hour, minute, second, lane));
--> warning[partition-cell-limit]
CREATE TABLE gate_totals (gate text, period_start timestamp, passes counter, PRIMARY KEY (gate, period_start));
--> note[unbounded-partition]: its counters may each sum up a long period
CREATE TABLE chores (status text, at timestamp, body text, PRIMARY KEY (status, at));
--> note[unbounded-partition]: the project deletes its rows
DELETE FROM chores WHERE status = ? AND at = ?;

CREATE TABLE hit_metrics (path text, window_start timestamp, hits bigint, PRIMARY KEY (path, window_start));
--> note[unbounded-partition]: each row may sum up a long window
