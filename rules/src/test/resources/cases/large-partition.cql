-- cqlint: rows-per-day=10_000
CREATE TABLE over_horizon (k int, at timeuuid, v double, PRIMARY KEY (k, at));
--> warning[large-partition]: = 584 MB (rows: 10,000 rows a day, stated by rows-per-day, for 1,825 days, the horizon of 5 years)

-- cqlint: rows-per-day=10_000
CREATE TABLE by_month (k int, month date, at timeuuid, v double, PRIMARY KEY ((k, month), at));
--> note[large-partition]: = 310,000 cells (rows: 10,000 rows a day, stated by rows-per-day, for 31 days, the month in the partition key)

-- cqlint: rows-per-day=10_000
CREATE TABLE by_day (k int, day date, at timeuuid, v double, PRIMARY KEY ((k, day), at));

-- The least of bucket, TTL and horizon counts.
-- cqlint: rows-per-day=10_000
CREATE TABLE short_lived (k int, month date, at timeuuid, v double, PRIMARY KEY ((k, month), at)) WITH default_time_to_live = 604800;

-- cqlint: rows-per-day=10_000
CREATE TABLE ttl_on_writes (k int, at timeuuid, v double, PRIMARY KEY (k, at));
--> note[large-partition]: for 20 days, the TTL
INSERT INTO ttl_on_writes (k, at, v) VALUES (?, ?, ?) USING TTL 86400;
UPDATE ttl_on_writes USING TTL 1728000 SET v = ? WHERE k = ? AND at = ?;
DELETE FROM ttl_on_writes WHERE k = ?;

-- One write without a TTL keeps rows for good.
-- cqlint: rows-per-day=10_000
CREATE TABLE ttl_on_some (k int, at timeuuid, v double, PRIMARY KEY (k, at));
--> warning[large-partition]: the horizon
INSERT INTO ttl_on_some (k, at, v) VALUES (?, ?, ?) USING TTL 86400;
INSERT INTO ttl_on_some (k, at, v) VALUES (?, ?, ?);

-- cqlint: rows-per-day=10_000
CREATE TABLE ttl_overridden (k int, at timeuuid, v double, PRIMARY KEY (k, at)) WITH default_time_to_live = 86400;
--> warning[large-partition]: the horizon
INSERT INTO ttl_overridden (k, at, v) VALUES (?, ?, ?) USING TTL 0;

-- A ceiling is one level lower: a note for bytes, nothing for cells.
CREATE TABLE by_second (k int, day date, hour int, minute int, second int, v int, PRIMARY KEY (k, day, hour, minute, second));
--> note[large-partition]: can pass 100 MB
CREATE TABLE by_minute (k int, day date, hour int, minute int, v int, PRIMARY KEY (k, day, hour, minute));
