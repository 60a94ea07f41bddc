-- target: cassandra-3.11
CREATE TYPE plain (a int);
CREATE TABLE t (k int PRIMARY KEY);
CREATE TABLE t145 (k int, a int, b int, PRIMARY KEY (k, a, b)) WITH CLUSTERING ORDER BY (a ASC, a DESC);
CREATE TABLE "Mixed" (k int PRIMARY KEY);
CREATE TABLE "1" (k int PRIMARY KEY);
CREATE TABLE nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn (k int PRIMARY KEY);
CREATE TABLE nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn (k int PRIMARY KEY);
--           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-name]
CREATE TABLE nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn (k int PRIMARY KEY);
--           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-name]
CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY, v nope);
--                                                 ^^^^ error[unknown-object]
CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY) WITH nope = 1;
--                                                    ^^^^ error[invalid-option]
CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY) WITH gc_grace_seconds = -1;
--                                                                       ^^ error[invalid-option]
CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY) WITH gc_grace_seconds = 1.5;
--                                                                       ^^^ error[invalid-option]
TRUNCATE t;
DROP TABLE IF EXISTS nope;
DROP TRIGGER IF EXISTS nope ON t;
