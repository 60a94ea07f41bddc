CREATE KEYSPACE fast WITH replication = {'class': 'NetworkTopologyStrategy', 'dc1': 3} AND durable_writes = false;
--> note[durable-writes-off]
CREATE KEYSPACE safe WITH replication = {'class': 'NetworkTopologyStrategy', 'dc1': 3} AND durable_writes = true;
USE safe;

CREATE TABLE stopped (k int PRIMARY KEY) WITH compaction = {'class': 'LeveledCompactionStrategy', 'enabled': false};
--> warning[compaction-disabled]
CREATE TABLE loaded (k int PRIMARY KEY) WITH compaction = {'class': 'LeveledCompactionStrategy', 'enabled': 'false'};
ALTER TABLE loaded WITH compaction = {'class': 'LeveledCompactionStrategy'};

CREATE TABLE cached (k int, c int, PRIMARY KEY (k, c)) WITH caching = {'rows_per_partition': 'all'};
--> note[row-cache-all]
CREATE TABLE one_row (k int PRIMARY KEY) WITH caching = {'rows_per_partition': 'ALL'};

CREATE TABLE unfiltered (k int PRIMARY KEY) WITH bloom_filter_fp_chance = 1;
--> note[useless-bloom-filter]: 100%
CREATE TABLE leveled (k int PRIMARY KEY) WITH bloom_filter_fp_chance = 0.1;

CREATE TABLE thrift (k int, c int, v int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
--> note[compact-storage]
CREATE TABLE converted (k int, c int, v int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
ALTER TABLE converted DROP COMPACT STORAGE;

CREATE TABLE indexed (k int PRIMARY KEY, a int, b int, c int, d int, e int);
CREATE INDEX ON indexed (a);
CREATE INDEX ON indexed (b) USING 'sai';
CREATE INDEX ON indexed (c);
CREATE INDEX ON indexed (d);
CREATE INDEX ON indexed (e);
--> note[many-indexes]: 4 legacy indexes

CREATE TABLE yearly (k int, at timestamp, PRIMARY KEY (k, at)) WITH default_time_to_live = 86400 AND compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_size': 365};
--> note[twcs-window-count]: 'MINUTES', 'compaction_window_size': 48
CREATE TABLE daily (k int, at timestamp, PRIMARY KEY (k, at)) WITH default_time_to_live = 3600 AND compaction = {'class': 'TimeWindowCompactionStrategy'};
DELETE FROM daily WHERE k = ?;
--> note[twcs-delete]
DELETE FROM cached WHERE k = ?;

CREATE TABLE big (k int PRIMARY KEY,
  video blob, -- cqlint: avg-bytes=50_000_000
--> warning[large-value]: 50 MB
  fans set<uuid>, -- cqlint: elements=90_000
--> warning[large-value]: 90,000 elements
  tags set<text> -- cqlint: elements=20 avg-bytes=10
);

CREATE ROLE shop_app WITH SUPERUSER = true AND LOGIN = true;
--          ^^^^^^^^ warning[superuser-role]
CREATE USER 'reports' SUPERUSER;
--> note[superuser-role]: `reports`
CREATE ROLE db_admin WITH SUPERUSER = true;
CREATE ROLE web WITH SUPERUSER = false AND LOGIN = true;
CREATE USER api NOSUPERUSER;
