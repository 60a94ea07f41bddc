-- file: versioned/v1.0/manifest.json
{"SchemaUpdateCqlFiles": ["a.cql"]}
-- file: versioned/v1.0/a.cql
CREATE TABLE a (id int PRIMARY KEY);
-- file: flyway/V1__c.cql
CREATE TABLE c (id int PRIMARY KEY);
-- file: flyway/V2__d.cql
CREATE TABLE d (id int PRIMARY KEY);
-- A pull request then has:
-- file: versioned/v1.0/manifest.json
{"SchemaUpdateCqlFiles": ["a.cql", "b.cql"]}
-- file: versioned/v1.0/b.cql
CREATE TABLE b (id int PRIMARY KEY);
--> warning[edited-migration]: joins a version
-- deleted: flyway/V1__c.cql
-- deleted: flyway/V2__d.cql
-- file: flyway/B2__all.cql
CREATE TABLE c (id int PRIMARY KEY);
CREATE TABLE d (id int PRIMARY KEY);
