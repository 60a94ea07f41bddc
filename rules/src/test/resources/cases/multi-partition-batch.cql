CREATE TABLE t (k int, c int, PRIMARY KEY (k, c));
CREATE TABLE u (k int PRIMARY KEY);
CREATE TABLE ids (k uuid PRIMARY KEY);
BEGIN UNLOGGED BATCH
--> warning[multi-partition-batch]: writes 11 partitions of `t`
  INSERT INTO t (k, c) VALUES (0, 1);
  INSERT INTO t (k, c) VALUES (1, 1);
  INSERT INTO t (k, c) VALUES (2, 1);
  INSERT INTO t (k, c) VALUES (3, 1);
  INSERT INTO t (k, c) VALUES (4, 1);
  INSERT INTO t (k, c) VALUES (5, 1);
  INSERT INTO t (k, c) VALUES (6, 1);
  INSERT INTO t (k, c) VALUES (7, 1);
  INSERT INTO t (k, c) VALUES (8, 1);
  INSERT INTO t (k, c) VALUES (9, 1);
  INSERT INTO t (k, c) VALUES (10, 1);
APPLY BATCH;
BEGIN UNLOGGED BATCH
--> note[multi-partition-batch]: writes 10 partitions
  INSERT INTO t (k, c) VALUES (0, 1);
  INSERT INTO t (k, c) VALUES (1, 1);
  INSERT INTO t (k, c) VALUES (2, 1);
  INSERT INTO t (k, c) VALUES (3, 1);
  INSERT INTO t (k, c) VALUES (4, 1);
  INSERT INTO t (k, c) VALUES (5, 1);
  INSERT INTO t (k, c) VALUES (6, 1);
  INSERT INTO t (k, c) VALUES (7, 1);
  INSERT INTO t (k, c) VALUES (8, 1);
  INSERT INTO t (k, c) VALUES (9, 1);
APPLY BATCH;
BEGIN BATCH
--> note[multi-partition-batch]: unless all or none
  INSERT INTO t (k, c) VALUES (0, 1);
  INSERT INTO t (k, c) VALUES (1, 1);
  INSERT INTO t (k, c) VALUES (2, 1);
  INSERT INTO t (k, c) VALUES (3, 1);
  INSERT INTO t (k, c) VALUES (4, 1);
  INSERT INTO t (k, c) VALUES (5, 1);
  INSERT INTO t (k, c) VALUES (6, 1);
  INSERT INTO t (k, c) VALUES (7, 1);
  INSERT INTO t (k, c) VALUES (8, 1);
  INSERT INTO t (k, c) VALUES (9, 1);
  INSERT INTO t (k, c) VALUES (10, 1);
APPLY BATCH;
BEGIN BATCH INSERT INTO ids (k) VALUES (uuid()); INSERT INTO ids (k) VALUES (uuid()); APPLY BATCH;
--> note[multi-partition-batch]: 2 partitions

-- One partition, tables kept in step, a row that moves, and keys that may be equal.
BEGIN UNLOGGED BATCH INSERT INTO t (k, c) VALUES (1, 1); INSERT INTO t (k, c) VALUES (1, 2); APPLY BATCH;
BEGIN BATCH INSERT INTO t (k, c) VALUES (1, 2); INSERT INTO u (k) VALUES (2); APPLY BATCH;
BEGIN BATCH DELETE FROM u WHERE k = 1; INSERT INTO u (k) VALUES (2); APPLY BATCH;
BEGIN BATCH INSERT INTO t (k, c) VALUES (?, 1); INSERT INTO t (k, c) VALUES (1, 2); APPLY BATCH;
CREATE TABLE pairs (a int, b int, PRIMARY KEY ((a, b)));
BEGIN BATCH INSERT INTO pairs (a, b) VALUES (?, 1); INSERT INTO pairs (a, b) VALUES (1, ?); APPLY BATCH;
