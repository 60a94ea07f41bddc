-- file: cluster/schema.cql
CREATE TABLE people (id int PRIMARY KEY);
-- file: first/README.md
Run `CREATE TABLE people (id int PRIMARY KEY, site text);`
-- file: first/app/queries.cql
SELECT site FROM people WHERE id = 1;
-- file: second/queries.cql
SELECT site FROM people WHERE id = 1;
--> error[unknown-column]
