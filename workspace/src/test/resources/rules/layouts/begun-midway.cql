-- file: V1__teams.cql
CREATE TABLE teams (id int PRIMARY KEY);
-- file: V2__age.cql
ALTER TABLE riders ADD age int;
-- file: V3__name.cql
ALTER TABLE riders ADD name text;
ALTER TABLE teams DROP name;
--> error[unknown-column]
