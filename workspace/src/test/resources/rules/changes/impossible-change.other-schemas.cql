-- file: one/001_init.cql
CREATE TABLE a (id int PRIMARY KEY, v int) WITH gc_grace_seconds = 1000000;
-- file: one/002_more.cql
CREATE TABLE b (id int PRIMARY KEY);
-- file: sample/schema.cql
CREATE TABLE c (id int PRIMARY KEY, v int);
-- file: sample/queries.cql
SELECT v FROM c WHERE id = 1;
-- file: product/schema.cql
CREATE TABLE c (id int PRIMARY KEY);
-- A pull request then has:
-- file: for-another-service/schema.cql
CREATE TABLE a (id int PRIMARY KEY, v text) WITH default_time_to_live = 5;
CREATE TABLE b (id text PRIMARY KEY);
-- deleted: sample/schema.cql
-- deleted: sample/queries.cql
