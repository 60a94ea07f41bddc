-- file: cassandra/V1__users.sql
CREATE TABLE users (id timeuuid PRIMARY KEY, name text);
-- file: cassandra/V2__age.sql
ALTER TABLE users ADD age int NOT NULL;
--> error[unsupported-by-target]
-- file: index.cql
CREATE INDEX by_name ON users (name) USING 'sai';
WITH OPTIONS = {'case_sensitive': 'false'};
--> error[syntax-error]
