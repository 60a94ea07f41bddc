-- file: migrations/1_jobs.cql
CREATE TABLE jobs (id int PRIMARY KEY);
-- file: migrations/2_runs.cql
ALTER TABLE jobs ADD runs counter;
--> error[invalid-counter-column]
-- file: queries.cql
SELECT runs FROM jobs WHERE id = 1;
SELECT nope FROM jobs WHERE id = 1;
--> error[unknown-column]
