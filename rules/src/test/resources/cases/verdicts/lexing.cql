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
SELECT * FROM t WHERE k = :limit AND c = 1;
--                         ^^^^^ error[syntax-error]: reserved word
SELECT * FROM t WHERE k = :1;
--                        ^^ error[syntax-error]: not numbered
SELECT * FROM t WHERE k = NOT null;
--                        ^^^ error[syntax-error]: unexpected `NOT`
SELECT * FROM t WHERE k = 2024-01-31;
--                        ^^^^^^^^^^ error[syntax-error]: single quotes
SELECT * FROM t WHERE k = 10.0.0.1;
--                        ^^^^^^^^ error[syntax-error]: single quotes
SELECT * FROM t WHERE k = 123e4567-e89b-42d3-a456;
--                        ^^^^^^^^^^^^^^^^^^^^^^^ error[syntax-error]: not a UUID
SELECT * FROM t WHERE k = .5;
--                        ^^ error[syntax-error]: write a 0
SELECT * FROM t WHERE k = 0xzz;
--                        ^^^^ error[syntax-error]: only hex digits
INSERT INTO t (k, P1D) VALUES (1, 1);
--                ^^^ error[syntax-error]: reads as a duration
UPDATE t SET net = net * 2 WHERE k = 1 AND c = 1;
--                     ^ error[syntax-error]: only with + or -
SELECT count(DISTINCT c) FROM t;
--           ^^^^^^^^ error[syntax-error]: cannot take DISTINCT
SELECT * FROM t WHERE k = 1_000;
--                         ^ error[syntax-error]: no underscores
INSERT INTO t (k, 1st) VALUES (1, 1);
--                ^^^ error[syntax-error]: must start with a letter
TRUNCATE TRUNCATE t;
--       ^^^^^^^^ error[syntax-error]: unexpected `TRUNCATE`
DELETE FROM t WHERE k = 1 AND c = 1 IF EXISTS AND net = 1;
--                                     ^^^^^^ error[syntax-error]: stands alone
