-- file: db/schema.cql
CREATE TABLE riders (id int PRIMARY KEY,
  name text,
--> warning[schema-drift]: `name` of `riders` is in the schema file but not in the migrations
  age bigint);
--> warning[schema-drift]: is `bigint` in the schema file but `int` after the migrations
CREATE TABLE teams (id int PRIMARY KEY, name varchar);
-- file: db/migrations/1_init.cql
CREATE TABLE riders (id int PRIMARY KEY, name text, age int);
CREATE TABLE teams (id int PRIMARY KEY, name text);
CREATE TABLE old (id int PRIMARY KEY);
--> note[schema-drift]: `old` is in the migrations
-- file: db/migrations/2_change.cql
ALTER TABLE riders DROP name;
CREATE INDEX ON riders (age);
--> warning[schema-drift]: The index
-- file: db/queries.cql
SELECT name FROM riders WHERE id = ?;
--> error[unknown-column]
