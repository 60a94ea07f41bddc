-- file: measure.cql
/* A measure. */
library Screening version '1'
define "Adults": AgeInYears() > 17
-- file: graph.cql
CREATE INDEX FOR (r:Rider) ON (r.name);
MATCH (r:Rider) RETURN r;
-- file: cassandra/setup.sql
CREATE TABLE riders (id int PRIMARY KEY, id text);
--> error[duplicate-definition]
