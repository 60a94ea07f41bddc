CREATE TABLE t (k int, c int, net int, json int, PRIMARY KEY (k, c));
CREATE SCHEMA other WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--     ^^^^^^ error[unsupported-by-target]: Cassandra 4.0 removed SCHEMA
SELECT k - net, - -k FROM t;
SELECT k -net FROM t;
--       ^^ error[syntax-error]: put a space after the minus sign
SELECT * FROM t WHERE k = - - 1;
--> error[syntax-error]: only one minus sign
SELECT * FROM t WHERE k = 1AND c = 1;
--                        ^ error[syntax-error]: put a space between them
SELECT json * 2 FROM t;
--     ^^^^ error[syntax-error]: double quotes
SELECT * FROM t WHERE k = 1 AND (c) IN (?, (1));
--> error[syntax-error]: mixes tuples with markers
DELETE FROM t USING TIMESTAMP 1 AND TIMESTAMP 2 WHERE k = 1;
--> error[syntax-error]: one timestamp
