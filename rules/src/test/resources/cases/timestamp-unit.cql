CREATE TABLE t (k int PRIMARY KEY, v int);
UPDATE t USING TIMESTAMP 1767225600000 SET v = 1 WHERE k = 1;
--                       ^^^^^^^^^^^^^ warning[timestamp-unit]: write `1767225600000000`
DELETE FROM t USING TIMESTAMP 1767225600 WHERE k = 1;
--> warning[timestamp-unit]: in seconds
BEGIN BATCH USING TIMESTAMP 1767225600000 INSERT INTO t (k) VALUES (1); APPLY BATCH;
--> warning[timestamp-unit]: in milliseconds
BEGIN BATCH INSERT INTO t (k) VALUES (1) USING TTL 5 AND TIMESTAMP 1767225600; APPLY BATCH;
--> warning[timestamp-unit]

UPDATE t USING TIMESTAMP 1767225600000000 SET v = 1 WHERE k = 1;
UPDATE t USING TIMESTAMP 42 SET v = 1 WHERE k = 1;
UPDATE t USING TIMESTAMP ? SET v = 1 WHERE k = 1;
CREATE TABLE in_millis (k int PRIMARY KEY) WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'timestamp_resolution': 'MILLISECONDS'};
INSERT INTO in_millis (k) VALUES (1) USING TIMESTAMP 1767225600000;
