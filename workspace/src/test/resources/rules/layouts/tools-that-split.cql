-- file: go/go.mod
require github.com/scylladb/gocqlx/v3 v3.0.4
-- file: go/main.go
package main
import _ "github.com/scylladb/gocqlx/v3/migrate"
-- file: go/migrations/001_a.cql
CREATE TABLE a (k int PRIMARY KEY) WITH comment = 'one; two';
--                                                    ^ warning[split-statement]: gocqlx cuts
-- file: go/migrations/001_b.cql
-- DROP TABLE old;
CREATE TABLE b (k int PRIMARY KEY);
BEGIN BATCH INSERT INTO b (k) VALUES (1); APPLY BATCH;
--> warning[split-statement]
-- file: go/migrations/10_add.cql
ALTER TABLE c ADD v text;
--> error[misordered-migration]: before `2_c.cql`
--> error[unknown-table]
-- file: go/migrations/2_c.cql
CREATE TABLE c (k int PRIMARY KEY);
-- file: one/1_d.up.cql
CREATE TABLE d (k int PRIMARY KEY) WITH comment = 'sent; whole';
-- file: other/V1__e.cql
CREATE TABLE e (k int PRIMARY KEY) WITH comment = 'one; two';
CREATE TABLE f (k int PRIMARY KEY);
