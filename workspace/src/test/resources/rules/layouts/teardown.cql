-- file: 01_schema.cql
CREATE TABLE riders (id int PRIMARY KEY, name text);
CREATE TABLE teams (id int PRIMARY KEY);
-- file: 99_drop.cql
DROP TABLE riders;
DROP TABLE teams;
-- file: scripts/reset.cql
DROP TABLE riders;
DROP TABLE taems;
--> error[unknown-table]
-- file: docs/example.cql
ALTER TABLE riders DROP name;
-- file: app/queries.cql
SELECT name FROM riders WHERE id = ?;
SELECT nmae FROM riders WHERE id = ?;
--> error[unknown-column]
