-- file: cql/bootstrap.cql
CREATE TABLE riders (id int PRIMARY KEY);
-- file: cql/10_add.cql
ALTER TABLE riders ADD team text;
-- file: cql/9_rename.cql
ALTER TABLE riders DROP team;
-- file: queries.cql
SELECT team FROM riders WHERE id = ?;
--> error[unknown-column]
