-- file: V1__riders.cql
CREATE TABLE riders (id int PRIMARY KEY);
-- @down
DROP TABLE riders;
-- file: V2__team.cql
ALTER TABLE riders ADD team text;
-- @down
ALTER TABLE riders DROP taem;
--                      ^^^^ error[unknown-column]
-- file: queries.cql
SELECT team FROM riders WHERE id = ?;
