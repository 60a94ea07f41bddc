-- file: v001.cql.tmpl
CREATE TABLE ${keyspace}.riders (id int PRIMARY KEY, old text) WITH default_time_to_live = ${ttl};
-- file: v002.cql.tmpl
CREATE TABLE {{.Keyspace}}.riders (id int PRIMARY KEY, newer text);
-- file: queries.cql
SELECT old FROM riders WHERE id = ?;
SELECT newer FROM riders WHERE id = ?;
SELECT neither FROM riders WHERE id = ?;
--> error[unknown-column]
