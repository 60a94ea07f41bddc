CREATE TABLE jobs (worker text, due timestamp, id uuid, PRIMARY KEY (worker, due, id));
SELECT id FROM jobs WHERE worker = ? LIMIT 1;
--             ^^^^ note[queue-pattern]: from the head of a partition
SELECT id FROM jobs WHERE worker = ? AND due <= ?;
--> warning[queue-pattern]
DELETE FROM jobs WHERE worker = ? AND due = ? AND id = ?;
SELECT id FROM jobs WHERE worker = ? AND due > ? AND due <= ? LIMIT 1;
SELECT id FROM jobs WHERE worker = ? AND due = ? AND id = ?;
SELECT id FROM jobs WHERE worker = ? ORDER BY due DESC LIMIT 1;
SELECT id FROM jobs WHERE worker = ? AND ${start} LIMIT 1;

CREATE TABLE mail_outbox (relay text, id uuid, PRIMARY KEY (relay, id));
SELECT count(*) FROM mail_outbox WHERE relay = ?;
--> note[queue-pattern]
SELECT id FROM mail_outbox WHERE relay = ? LIMIT 10;
--> warning[queue-pattern]
DELETE FROM mail_outbox WHERE relay = ? AND id IN ?;

-- A feed is read newest first, and a set of members whole.
CREATE TABLE feed (reader text, at timeuuid, PRIMARY KEY (reader, at)) WITH CLUSTERING ORDER BY (at DESC);
SELECT at FROM feed WHERE reader = ? LIMIT 20;
DELETE FROM feed WHERE reader = ? AND at = ?;
CREATE TABLE members (club text, n int, PRIMARY KEY (club, n));
SELECT n FROM members WHERE club = ?;
DELETE FROM members WHERE club = ? AND n = ?;

-- Range, partition and column deletes leave no trail of row tombstones.
CREATE TABLE log (k int, n int, v int, PRIMARY KEY (k, n));
SELECT v FROM log WHERE k = ? LIMIT 1;
DELETE FROM log WHERE k = ? AND n < ?;
DELETE FROM log WHERE k = ?;
DELETE v FROM log WHERE k = ? AND n = ?;

-- A table about queues, and a look-up deep in a long key.
CREATE TABLE queue_settings (tenant text, name text, PRIMARY KEY (tenant, name));
SELECT name FROM queue_settings WHERE tenant = ?;
DELETE FROM queue_settings WHERE tenant = ? AND name = ?;
CREATE TABLE runs (shard int, kind int, run uuid, n bigint, PRIMARY KEY (shard, kind, run, n));
SELECT n FROM runs WHERE shard = ? AND kind = ? AND run = ? LIMIT 1;
DELETE FROM runs WHERE shard = ? AND kind = ? AND run = ? AND n = ?;

-- It lists queues, and is not one.
CREATE TABLE queues (id uuid, status text, PRIMARY KEY (id, status));
SELECT status FROM queues WHERE id = ?;
DELETE FROM queues WHERE id = ? AND status = ?;

CREATE TABLE stays (room text, starts timestamp, ends timestamp, PRIMARY KEY (room, starts));
SELECT starts FROM stays WHERE room = ? AND starts < ? AND ends > ? ALLOW FILTERING;
--> note[queue-pattern]
--> note[non-key-filtering]
DELETE FROM stays WHERE room = ? AND starts = ?;
