-- file: V1__riders.cql
CREATE TABLE riders (id int PRIMARY KEY);
-- file: V2__name.cql
ALTER TABLE riders ADD name text;
-- file: B2__all.cql
CREATE TABLE riders (id int PRIMARY KEY, name text);
-- file: V3__team.cql
ALTER TABLE riders ADD team text;
ALTER TABLE riders ADD name text;
--> error[duplicate-definition]
-- file: queries.cql
SELECT name, team FROM riders WHERE id = ?;
