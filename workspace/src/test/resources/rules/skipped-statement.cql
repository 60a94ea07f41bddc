-- file: new/go.mod
require github.com/scylladb/gocqlx/v3 v3.0.4
-- file: new/main.go
package main
import "github.com/scylladb/gocqlx/v3/migrate"
-- file: new/migrations/1_a.cql
/* fine */
CREATE TABLE a (k int PRIMARY KEY); -- trails
--> warning[skipped-statement]: gocqlx skips
CREATE TABLE b (
  k int PRIMARY KEY -- inside
);
-- file: old/go.mod
require github.com/scylladb/gocqlx/v2 v2.8.0
-- file: old/migrations/1_a.cql
-- sent to the server
CREATE TABLE c (k int PRIMARY KEY);
-- CALL seed;
-- file: other/migrations/1_a.cql
-- another tool's
CREATE TABLE d (k int PRIMARY KEY);
