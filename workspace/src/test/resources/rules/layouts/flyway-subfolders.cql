-- file: migration/tables/V1__riders.cql
CREATE TABLE riders (id int PRIMARY KEY, name text);
-- file: migration/data/V2__seed.cql
INSERT INTO riders (id, name) VALUES (1, 'Ada');
-- file: migration/tables/V3__drop.cql
ALTER TABLE riders DROP name;
