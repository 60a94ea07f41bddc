-- target: cassandra-3.11
CREATE TABLE t (k int, c int, x text, at timestamp, day date, l list<int>, PRIMARY KEY (k, c));
INSERT INTO t (k, c, at, day) VALUES (1, 1, '2023-2-1  10:00 utc', '2023-2-1');
INSERT INTO t (k, c, at) VALUES (1, 1, '2023-02-30');
--> error[type-mismatch]: not a date and time
INSERT INTO t (k, c, at) VALUES (1, 1, '2023-02-01 10:00:00.123456');
--> error[type-mismatch]: not a date and time
SELECT token(x), (list<int>) [1] FROM t;
SELECT (k, x) FROM t;
--> error[unsupported-by-target]: came with Cassandra 4.0
SELECT x FROM t WHERE k = (1);
--> error[unsupported-by-target]: brackets around a value
SELECT x FROM t WHERE k = 1 AND c IN (1, 2);
SELECT * FROM t WHERE k = 1 AND c IN (1, 2);
--> error[unsupported-by-target]: while a collection is selected
SELECT count(?) FROM t;
--> error[invalid-function-call]: several forms
SELECT toJson(1) FROM t;
--> error[invalid-function-call]: cannot tell
SELECT blobAsInt(0x01) FROM t WHERE k = 2;
--> error[invalid-function-call]: fails unless it finds no row
CREATE TABLE sorted (k int, tags frozen<set<int>>, PRIMARY KEY (k, tags)) WITH CLUSTERING ORDER BY (tags DESC);
CREATE INDEX ON sorted (FULL(tags));
--> error[invalid-index]: not seen to be a collection
CREATE TABLE indexed (k int, p int, a int, b int, v int, PRIMARY KEY ((k, p), a, b));
CREATE INDEX ON indexed (a);
CREATE INDEX ON indexed (k);
SELECT v FROM indexed WHERE a = 1 AND b IN (1, 2) ALLOW FILTERING;
--> error[unsupported-by-target]: IN on a column that is filtered
SELECT v FROM indexed WHERE k = 1 AND p = 1 AND v IN (1, 2) ALLOW FILTERING;
--> error[unsupported-by-target]: IN on a column that is filtered
CREATE TABLE numbers (k int PRIMARY KEY, d double);
INSERT INTO numbers (k, d) VALUES (1, - Infinity);
CREATE TABLE thrift (k int PRIMARY KEY, v int) WITH COMPACT STORAGE;
INSERT INTO thrift (k) VALUES (1);
--> error[invalid-assignment]: a column outside the key
ALTER TABLE thrift ALTER k TYPE blob;
--> error[invalid-alter]
ALTER TABLE numbers RENAME k TO first AND k TO second;
SELECT second FROM numbers;
DELETE FROM thrift WHERE k = 1 IF EXISTS;
--> error[invalid-assignment]: a column outside the key
CREATE MATERIALIZED VIEW by_key AS SELECT k FROM thrift WHERE k IS NOT NULL PRIMARY KEY (k);
--> error[invalid-compact-storage]: hidden key column
DELETE FROM t WHERE k = 1 AND (c) = (1) IF EXISTS;
--> error[unsupported-by-target]: with a tuple
ALTER TABLE t DROP (x, x);
--> error[unsupported-by-target]: twice
CREATE TYPE point (x int);
CREATE TABLE points (k int, p frozen<point>, PRIMARY KEY (k, p)) WITH CLUSTERING ORDER BY (p DESC);
SELECT p.x FROM points;
--> error[unsupported-by-target]: DESC order
INSERT INTO points (k, p) VALUES (1, {x: 1});
--> error[unsupported-by-target]: DESC order
