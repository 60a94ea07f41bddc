-- file: 01_keys.cql
CREATE TABLE riders (id int PRIMARY KEY, name text);
SELECT name FROM riders WHERE id = 1;
-- file: 02_clustering.cql
CREATE TABLE riders (team text, id int, PRIMARY KEY (team, id));
SELECT name FROM riders WHERE team = 'a';
--> error[unknown-column]
