-- file: schema-v3.cql
CREATE TABLE videos (id int PRIMARY KEY, title text);
-- file: schema-v4.cql
CREATE TABLE videos (id int PRIMARY KEY, title text DEFAULT '');
--> error[syntax-error]
-- file: schema-v5.cql
CREATE TABLE videos (id int PRIMARY KEY, title text, features vector<float, 3>);
-- file: examples/schema-v5-data.cql
INSERT INTO videos (id, features) VALUES (1, [0.1, 0.2]);
--> error[type-mismatch]
INSERT INTO videos (id, features) VALUES (1, [0.1, 0.2, 0.3]);
