-- file: m/2_riders.up.cql
CREATE TABLE riders (id int PRIMARY KEY);
-- file: m/2_riders.down.cql
DROP TABLE riders;
-- file: m/10_team.up.cql
ALTER TABLE riders ADD team text;
-- file: m/10_team.down.cql
ALTER TABLE riders DROP team;
-- file: m/11_scale_down.cql
TRUNCATE riders;
--> note[destructive-migration]
-- file: queries.cql
SELECT team FROM riders WHERE id = ?;
