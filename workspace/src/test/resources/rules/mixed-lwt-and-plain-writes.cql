-- file: schema.cql
CREATE TABLE leases (k int PRIMARY KEY, tenant text);
CREATE TABLE locks (k int PRIMARY KEY, holder text);
CREATE TABLE apart (k int PRIMARY KEY, version int, seen timestamp);
CREATE TABLE batched (k int, c int, v int, PRIMARY KEY (k, c));
CREATE TABLE unfinished (k int PRIMARY KEY, v int);
-- file: a.cql
UPDATE leases SET tenant = ? WHERE k = ? IF EXISTS;
--                                       ^^^^^^^^^ note[mixed-lwt-and-plain-writes]: `tenant` of `leases`
INSERT INTO locks (k, holder) VALUES (?, ?) IF NOT EXISTS;
--> note[mixed-lwt-and-plain-writes]
UPDATE apart SET version = ? WHERE k = ? IF version = ?;
UPDATE unfinished SET v = ? WHERE k = ? IF v = ?;
-- file: b.cql
INSERT INTO leases (k, tenant) VALUES (?, ?);
UPDATE leases SET tenant = ? WHERE k = ? IF tenant = ?;
DELETE FROM locks WHERE k = ?;
UPDATE apart SET seen = ? WHERE k = ?;
-- One condition guards a whole batch.
BEGIN BATCH UPDATE batched SET v = 1 WHERE k = 1 AND c = 1; UPDATE batched SET v = 1 WHERE k = 1 AND c = 2 IF v = 0; APPLY BATCH;
UPDATE unfinished SET v = ? WHERE k = ? ${condition};
