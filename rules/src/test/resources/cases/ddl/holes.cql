-- What hangs on a placeholder is unknown. What does not is still refused.
CREATE KEYSPACE ${keyspace} WITH replication = ${replication};
CREATE KEYSPACE shop WITH replication = {'class': '${strategy}', 'anything': ${factor}};
CREATE KEYSPACE depot WITH replication = {'class': 'NetworkTopologyStrategy', '${dc}': '${factor}'};
CREATE TABLE a (k int PRIMARY KEY) WITH default_time_to_live = ${ttl} AND min_index_interval = 4096 AND max_index_interval = ${most};
CREATE TABLE b (k int PRIMARY KEY) WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_threshold': 40, 'max_threshold': ${most}};
CREATE TABLE c (k int PRIMARY KEY) WITH compaction = {'class': 'com.example.Strategy', 'own': 1} AND compression = {'enabled': ${on}};
CREATE TABLE d (k int PRIMARY KEY) WITH default_time_to_live = ${ttl} AND gc_grace_second = 1;
--                                                                        ^^^^^^^^^^^^^^^ error[invalid-option]: did you mean `gc_grace_seconds`?
CREATE TABLE e (k int PRIMARY KEY, n counter, m ${type});
CREATE TABLE f (k int PRIMARY KEY, v frozen<${type}>, w vector<float, ${size}>);
CREATE INDEX ON f (FULL(v));
SELECT nope FROM a;
--     ^^^^ error[unknown-column]
ALTER TABLE ${keyspace}.elsewhere WITH read_repair_chance = 0;
--                                     ^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]: Cassandra 4.0 removed
DROP INDEX nope;
--         ^^^^ error[unknown-object]
CREATE INDEX ${index} ON f (w) USING 'sai';
DROP INDEX nope;
DROP TABLE ${table};
CREATE TABLE a (k int PRIMARY KEY);
