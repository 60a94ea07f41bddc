-- file: db/V1_9__riders.cql
CREATE TABLE riders (id int PRIMARY KEY, name text);
INSERT INTO riders (id, team) VALUES (1, 'early');
--> error[unknown-column]
-- file: db/V1_10__team.cql
ALTER TABLE riders ADD team text;
-- file: db/U1_10__team.cql
ALTER TABLE riders DROP team;
-- file: db/V2__drop_name.cql
ALTER TABLE riders DROP name;
--> note[destructive-migration]: drops `name`
-- file: db/U2__drop_name.cql
ALTER TABLE riders ADD name text;
-- file: db/R__by_team.cql
CREATE INDEX IF NOT EXISTS ON riders (team);
-- file: app/queries.cql
SELECT id FROM riders WHERE team = ?;
SELECT name FROM riders WHERE id = ?;
--     ^^^^ error[unknown-column]
