CREATE TABLE t (k text, c int, v int, w int, s int STATIC, PRIMARY KEY (k, c));
CREATE TABLE u (k text, c int, v int, PRIMARY KEY (k, c));
   BEGIN BATCH DELETE FROM t WHERE k = 'a'; INSERT INTO t (k, c, v) VALUES ('a', ?, ?); APPLY BATCH;
-- ^^^^^^^^^^^ warning[delete-shadows-write]: loses its INSERT on `t`
BEGIN BATCH UPDATE t SET v = 1 WHERE c = 1 AND k = 'a'; DELETE FROM t WHERE k = 'a' AND c = 1; APPLY BATCH;
--> warning[delete-shadows-write]: loses its UPDATE
BEGIN BATCH DELETE FROM t WHERE k = :k AND c IN (1, 2); INSERT INTO t (c, k) VALUES (2, :k); APPLY BATCH;
--> warning[delete-shadows-write]
BEGIN BATCH DELETE FROM t WHERE k = 'a' AND c > 1 AND c <= 5; INSERT INTO t (k, c) VALUES ('a', 5); APPLY BATCH;
--> warning[delete-shadows-write]
BEGIN BATCH DELETE v FROM t WHERE k = 'a' AND c = 1; UPDATE t SET v = 2 WHERE k = 'a' AND c = 1; APPLY BATCH;
--> warning[delete-shadows-write]
BEGIN BATCH USING TIMESTAMP ? DELETE FROM t WHERE k = 'a'; UPDATE t SET s = 2 WHERE k = 'a'; APPLY BATCH;
--> warning[delete-shadows-write]
BEGIN BATCH DELETE FROM t USING TIMESTAMP 7 WHERE k = 'a'; INSERT INTO t (k, c) VALUES ('a', 1) USING TIMESTAMP 7; APPLY BATCH;
--> warning[delete-shadows-write]

-- Another timestamp, table, partition, row or column.
BEGIN BATCH DELETE FROM t USING TIMESTAMP 7 WHERE k = 'a'; INSERT INTO t (k, c) VALUES ('a', 1) USING TIMESTAMP 8; APPLY BATCH;
BEGIN BATCH DELETE FROM t USING TIMESTAMP ? WHERE k = 'a'; INSERT INTO t (k, c) VALUES ('a', 1) USING TIMESTAMP ?; APPLY BATCH;
BEGIN BATCH DELETE FROM u WHERE k = 'a'; INSERT INTO t (k, c) VALUES ('a', 1); APPLY BATCH;
BEGIN BATCH DELETE FROM t WHERE k = 'A'; INSERT INTO t (k, c) VALUES ('a', 1); APPLY BATCH;
BEGIN BATCH DELETE FROM t WHERE k = 'a' AND c = 2; INSERT INTO t (k, c) VALUES ('a', 1); APPLY BATCH;
BEGIN BATCH DELETE FROM t WHERE k = 'a' AND c < 5; INSERT INTO t (k, c) VALUES ('a', 5); APPLY BATCH;
BEGIN BATCH DELETE w FROM t WHERE k = 'a' AND c = 1; UPDATE t SET v = 2 WHERE k = 'a' AND c = 1; APPLY BATCH;
BEGIN BATCH DELETE FROM t WHERE k = 'a' AND c = 1; UPDATE t SET s = 2 WHERE k = 'a'; APPLY BATCH;
BEGIN BATCH DELETE FROM t WHERE k = 'a'; UPDATE t SET v = null WHERE k = 'a' AND c = 1; APPLY BATCH;

-- Values that may differ.
BEGIN BATCH DELETE FROM t WHERE k = ? AND c = ?; INSERT INTO t (k, c) VALUES (?, ?); APPLY BATCH;
BEGIN BATCH DELETE FROM t WHERE k = :old; INSERT INTO t (k, c) VALUES (:fresh, 1); APPLY BATCH;
BEGIN BATCH DELETE FROM t WHERE k = 'a' AND ${more}; INSERT INTO t (k, c) VALUES ('a', 1); APPLY BATCH;
