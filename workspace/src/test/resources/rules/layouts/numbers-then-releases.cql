-- file: schema/001-init.cql
CREATE TABLE riders (id int PRIMARY KEY);
-- file: schema/003-team.cql
ALTER TABLE riders ADD team text;
-- file: schema/v2.0.0.cql
ALTER TABLE riders DROP team;
-- file: schema/v3.0.0.cql
ALTER TABLE riders ADD age int;
-- file: schema/003-copy.cql
ALTER TABLE riders ADD name text;
