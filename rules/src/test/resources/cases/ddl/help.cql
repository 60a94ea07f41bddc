CREATE TYPE address (street text);
CREATE TABLE a (k int PRIMARY KEY, v list<string>);
--                                        ^^^^^^ error[unknown-object]: CQL's type for this is `text`
CREATE TABLE b (k int PRIMARY KEY, v datetime);
--> error[unknown-object]: `timestamp`
CREATE TABLE c (k int PRIMARY KEY, v frozen<adress>);
--> error[unknown-object]: did you mean `address`?
CREATE TABLE shop.d (k int PRIMARY KEY, v frozen<depot.address>);
--                                               ^^^^^^^^^^^^^ error[invalid-type]: only in its own keyspace
CREATE TABLE e (k int PRIMARY KEY) WITH caching = 'KEYS_ONLY' AND index_interval = 128;
--                                                ^^^^^^^^^^^ error[unsupported-by-target]: from Cassandra 2.x
--                                                                ^^^^^^^^^^^^^^ error[unsupported-by-target]: from Cassandra 2.x
CREATE TABLE f (k int PRIMARY KEY) WITH compaction = {'class': 'LevelledCompactionStrategy'};
--> error[invalid-option]: did you mean `LeveledCompactionStrategy`?
CREATE TABLE g (k int PRIMARY KEY) WITH nodesync = {'enabled': 'true'};
--> error[unsupported-by-target]: --target dse
CREATE FUNCTION twice (n int) CALLED ON NULL INPUT RETURNS int LANGUAGE javascript AS 'n * 2';
--> error[unsupported-by-target]: Cassandra 5.0 removed
-- Node settings turn these on.
CREATE TABLE h (k int PRIMARY KEY) WITH memtable = 'trie' AND auto_repair = {'full_enabled': 'true'};
CREATE KEYSPACE lean WITH replication = {'class': 'NetworkTopologyStrategy', 'east': '3/1'};
CREATE TABLE dated (k int PRIMARY KEY) WITH compaction = {'class': 'DateTieredCompactionStrategy'};
--> error[unsupported-by-target]: use TimeWindowCompactionStrategy
