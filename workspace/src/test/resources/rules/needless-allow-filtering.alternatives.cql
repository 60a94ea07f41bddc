-- file: a/schema.cql
CREATE TABLE t (k int PRIMARY KEY, v int);
CREATE INDEX ON t (v);
-- file: b/schema.cql
CREATE TABLE t (k int PRIMARY KEY, v int);
-- file: queries.cql
-- Either schema may serve these, and the second needs the clause in the first query.
SELECT * FROM t WHERE v = ? ALLOW FILTERING;
SELECT * FROM t WHERE k = ? ALLOW FILTERING;
--> note[needless-allow-filtering]
