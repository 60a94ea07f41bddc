-- target: scylladb
CREATE TABLE pets (owner int, id int, name text, PRIMARY KEY (owner, id));
SELECT name FROM pets WHERE owner = 1 BYPASS CACHE USING TIMEOUT 5s;
SELECT id FROM pets WHERE name = 'Rex';
--> warning[non-key-filtering]: Cassandra rejects this SELECT, and ScyllaDB may too
SELECT name FROM pets WHERE owner = 1 AND id = 1 AND id > 0;
SELECT nmae FROM pets;
--     ^^^^ error[unknown-column]: ScyllaDB rejects
CREATE SEARCH INDEX ON pets;
--> error[unsupported-by-target]: only DSE has a search index
