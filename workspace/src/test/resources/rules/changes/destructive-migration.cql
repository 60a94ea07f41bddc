-- file: V1__init.cql
CREATE TABLE a.t (id int PRIMARY KEY, old text, v text);
CREATE TABLE b.t (id int PRIMARY KEY);
-- file: V2__long_ago.cql
ALTER TABLE a.t DROP old;
-- A pull request then has:
-- file: V3__clear.cql
TRUNCATE a.t;
--> warning[destructive-migration]: deletes every row
DROP KEYSPACE b;
--> warning[destructive-migration]: drops the keyspace
CREATE TABLE a.scratch (id int PRIMARY KEY);
-- file: V4__tidy.cql
DROP TABLE a.scratch;
