-- file: versioned/v1.9/manifest.json
{"SchemaUpdateCqlFiles": ["base.cql"]}
-- file: versioned/v1.9/base.cql
CREATE TABLE riders (id int PRIMARY KEY);
-- file: versioned/v1.10/manifest.json
{"SchemaUpdateCqlFiles": ["z.cql", "a.cql"]}
-- file: versioned/v1.10/z.cql
ALTER TABLE riders ADD team text;
-- file: versioned/v1.10/a.cql
ALTER TABLE riders DROP team;
ALTER TABLE riders DROP taem;
--> error[unknown-column]
