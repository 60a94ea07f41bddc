-- target: cassandra-4.1
CREATE TYPE plain (a int);
CREATE TABLE t (k int PRIMARY KEY);
CREATE TABLE "Mixed" (k int PRIMARY KEY);
CREATE TABLE "1" (k int PRIMARY KEY);
CREATE TABLE nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn (k int PRIMARY KEY);
CREATE TABLE nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn (k int PRIMARY KEY);
CREATE TABLE nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn (k int PRIMARY KEY);
CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY, v nope);
CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY) WITH nope = 1;
CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY) WITH gc_grace_seconds = -1;
CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY) WITH gc_grace_seconds = 1.5;
TRUNCATE t;
DROP TABLE IF EXISTS nope;
DROP TRIGGER IF EXISTS nope ON t;
DROP TRIGGER IF EXISTS nope ON nope;
