-- file: schema.cql
CREATE TABLE laps (id int PRIMARY KEY);
-- file: one.cql
-- cqlint: ignore unknown-column -- added at start-up
SELECT a FROM laps WHERE id = 1;
SELECT b FROM laps WHERE id = 1; -- cqlint: ignore unknown-column
SELECT c FROM laps WHERE id = 1;
--> error[unknown-column]
SELECT id FROM laps WHERE id = 1; -- cqlint: ignore unknown-column
--> note[unused-ignore]
SELECT id FROM ${table} WHERE id = 1; -- cqlint: ignore unknown-column
SELECT id FROM laps WHERE id = 1; -- cqlint: ignore null-write
-- file: whole.cql
SELECT d FROM laps WHERE id = 1;
-- cqlint: ignore-file unknown-column, unknown-table
--> note[unused-ignore]: `unknown-table`
