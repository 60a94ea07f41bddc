-- file: old.cql
CREATE TABLE riders (id int PRIMARY KEY, name text) WITH read_repair_chance = 0;
--> error[unsupported-by-target]
ALTER TABLE riders DROP nmae;
--> error[unknown-column]
CREATE TABLE teams (id int PRIMARY KEY) WITH read_repair_chance = 0;
--> error[unsupported-by-target]
CREATE TABLE teams (id int PRIMARY KEY);
-- file: draft.cql
CREATE TABLE riders (id int PRIMARY KEY, age int DEFAULT 18);
--> error[syntax-error]
-- file: queries.cql
SELECT name FROM riders WHERE id = ?;
SELECT age FROM riders WHERE id = ?;
SELECT nowhere FROM riders WHERE id = ?;
--> error[unknown-column]
