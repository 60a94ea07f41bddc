-- file: V1__init.cql
CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3, 'west': 3};
USE shop;
CREATE TYPE place (street text, zip text);
CREATE TABLE ledger (account int, id int, ref text, card text MASKED WITH DEFAULT, note text, PRIMARY KEY (account, id));
CREATE TABLE logs (id int PRIMARY KEY, line text) WITH default_time_to_live = 60;
CREATE INDEX by_ref ON ledger (ref);
ALTER TABLE logs WITH gc_grace_seconds = 100000;
-- A pull request then has:
-- file: V2__tune.cql
USE shop;
ALTER KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 5};
--> warning[risky-change]: rises from 3 to 5
--> warning[risky-change]: `west` loses its replicas
ALTER TABLE ledger WITH default_time_to_live = 60;
--> warning[risky-change]: deleted after 60 seconds
ALTER TABLE ledger WITH gc_grace_seconds = 3600;
--> warning[risky-change]: falls from 864,000 to 3,600
ALTER TABLE ledger WITH compaction = {'class': 'LeveledCompactionStrategy'};
--> warning[risky-change]: to LeveledCompactionStrategy
ALTER TABLE ledger RENAME id TO entry;
--> warning[risky-change]: becomes `entry`
ALTER TYPE place RENAME zip TO postcode;
--> warning[risky-change]: becomes `postcode`
ALTER TABLE ledger ALTER card DROP MASKED;
--> warning[risky-change]: loses its mask
DROP INDEX by_ref;
CREATE INDEX by_ref_sai ON ledger (ref) USING 'sai';
--> warning[risky-change]: dropped in the same step
CREATE MATERIALIZED VIEW logs_by_line AS SELECT * FROM logs WHERE line IS NOT NULL AND id IS NOT NULL PRIMARY KEY (line, id);
--> warning[risky-change]: built from all of `logs`
-- cqlint: ignore risky-change -- planned for the weekend
CREATE INDEX ON ledger (note);
-- file: V3__harmless.cql
USE shop;
ALTER TABLE logs WITH default_time_to_live = 600 AND gc_grace_seconds = 200000
  AND compaction = {'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'min_threshold': 6};
ALTER TABLE ledger ADD memo text;
CREATE TABLE fresh (id int PRIMARY KEY, v text);
-- file: V4__on_the_new_table.cql
CREATE INDEX ON shop.fresh (v);
ALTER TABLE shop.fresh WITH default_time_to_live = 1;
