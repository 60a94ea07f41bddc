-- file: db/schema.cql
CREATE TYPE place (street text, zip int);
CREATE TABLE IF NOT EXISTS a (k int, c int, v int, PRIMARY KEY (k, c));
CREATE TABLE b (k int, c int, PRIMARY KEY (k, c));
CREATE TABLE c (k int, c int, PRIMARY KEY (k, c));
CREATE TABLE d (k int PRIMARY KEY, v varchar, gone int);
-- file: dev/reset.cql
DROP TABLE IF EXISTS e;
CREATE TABLE e (k int PRIMARY KEY);
-- file: both/schema.cql
CREATE TABLE f (k int PRIMARY KEY);
-- file: both/migrations/V1__f.cql
CREATE TABLE f (k int PRIMARY KEY);
-- A pull request then has:
-- deleted: db/schema.cql
-- file: db/tables.cql
CREATE TYPE place (street text, zip text);
--> error[impossible-change]: `zip` changes from `int` to `text`
CREATE TABLE IF NOT EXISTS a (k int, c int, v text, PRIMARY KEY (k, c));
--                                          ^ error[impossible-change]: `v` changes from `int` to `text`
CREATE TABLE b (k int, c int, PRIMARY KEY ((k, c)));
--> error[impossible-change]: its primary key changes
CREATE TABLE c (k int, c int, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
--> error[impossible-change]: clustering order
CREATE TABLE d (added int, v text, k int, PRIMARY KEY (k));
-- file: dev/reset.cql
DROP TABLE IF EXISTS e;
CREATE TABLE e (k text PRIMARY KEY);
-- file: both/schema.cql
CREATE TABLE f (k text PRIMARY KEY);
-- file: both/migrations/V2__f.cql
DROP TABLE f;
CREATE TABLE f (k text PRIMARY KEY);
