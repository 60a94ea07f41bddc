-- file: a-index.cql
CREATE INDEX ON riders (team);
CREATE INDEX ON riders (taem);
--> error[unknown-column]
-- file: b-column.cql
ALTER TABLE riders ADD team text;
-- file: tables/riders.cql
CREATE TABLE riders (id int PRIMARY KEY, home frozen<place>);
-- file: types/place.cql
CREATE TYPE place (city text);
-- file: queries.cql
SELECT home.city FROM riders WHERE team = ?;
