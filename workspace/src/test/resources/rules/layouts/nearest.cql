-- file: go/db/schema.cql
CREATE TABLE riders (id int PRIMARY KEY, name text);
-- file: rust/schema.cql
CREATE TABLE riders (id int PRIMARY KEY, team text);
CREATE TABLE teams (id int PRIMARY KEY);
-- file: go/app/queries.cql
SELECT team FROM riders WHERE id = ?;
--> error[unknown-column]
SELECT id FROM teams WHERE id = ?;
BEGIN BATCH INSERT INTO riders (id) VALUES (1); INSERT INTO teams (id) VALUES (1); APPLY BATCH;
SELECT id FROM nowhere WHERE id = ?;
--> error[unknown-table]
-- file: go/app/test/schema.cql
CREATE TABLE riders (id int PRIMARY KEY, team text);
