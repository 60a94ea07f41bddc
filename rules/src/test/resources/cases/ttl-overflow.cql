-- The tests' today is 1 January 2027, which is 348,722,046 seconds before the end.
CREATE TABLE t (k int PRIMARY KEY, v int);
INSERT INTO t (k) VALUES (1) USING TTL 348722046;
INSERT INTO t (k) VALUES (1) USING TTL 348722047;
--                                     ^^^^^^^^^ warning[ttl-overflow]: This TTL, 11 years, ends after 19 January 2038
UPDATE t USING TTL 0 SET v = 1 WHERE k = 1;
UPDATE t USING TTL ? SET v = 1 WHERE k = 1;

CREATE TABLE raised (k int PRIMARY KEY) WITH default_time_to_live = 60;
ALTER TABLE raised WITH default_time_to_live = 630720000;
--> warning[ttl-overflow]: The default TTL of `raised`, 20 years
CREATE TABLE repaired (k int PRIMARY KEY) WITH default_time_to_live = 630720000;
ALTER TABLE repaired WITH default_time_to_live = 60;
