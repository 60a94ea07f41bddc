-- file: schema.cql
CREATE TABLE riders (id int PRIMARY KEY, team text);
-- file: upgrade/to-1.1.cql
ALTER TABLE riders ADD team text;
-- file: upgrade/to-1.2.cql
ALTER TABLE riders DROP sponsor;
-- file: queries.cql
SELECT sponsor FROM riders WHERE id = ?;
--> error[unknown-column]
