-- file: cqlint.toml
[thresholds]
tables = 2
-- file: schema.cql
CREATE TABLE gone (k int PRIMARY KEY);
CREATE TABLE a (k int PRIMARY KEY);
CREATE TABLE b (k int PRIMARY KEY);
CREATE TABLE c (k int PRIMARY KEY);
--> warning[too-many-tables]: 3 tables, more than 2
DROP TABLE gone;
