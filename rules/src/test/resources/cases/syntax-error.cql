CREATE TABLE t (k int, c int, v text, json text, distinct int, ttl int, PRIMARY KEY (k, c),);
SELECT json, distinct, ttl(v), ttl AS as FROM t WHERE k = 1 /* ; */ AND c > -1; // it's fine
SELECT JSON DISTINCT k FROM t;
INSERT INTO t (k, c, v) VALUES (1, 2, $$a; 'b' $1$$);
CONSISTENCY QUORUM
COPY t (k, c) FROM 'rows.csv'
  WITH HEADER = true;
DESCRIBE TABLES

SELECT * FROM t JOIN u ON t.k = u.k;
--              ^^^^ error[syntax-error]: no JOIN
SELECT * FROM t a LEFT JOIN u b ON a.k = b.k;
--> error[syntax-error]: no JOIN
SELECT * FROM t WHERE k = 1 OR k = 2;
--                          ^^ error[syntax-error]: no OR
SELECT * FROM t WHERE k IN (
SELECT k FROM t);
--> error[syntax-error]: no subqueries
SELECT * FROM t LIMIT 5 OFFSET 10;
--> error[syntax-error]: no OFFSET
SELECT * FROM t WHERE v IS NULL;
--> error[syntax-error]: no IS NULL
SELECT * FORM t;
--       ^^^^ error[syntax-error]: did you mean FROM?
SELECT k, FROM t;
--      ^ error[syntax-error]: nothing follows this comma
SELECT * FROM t WHERE k = 1 AND c = k;
--                                  ^ error[syntax-error]: a value is needed
INSERT INTO t (k, c, v) VALUES (1, 2, ‘Ada’);
--                                    ^^^^^ error[syntax-error]: curly quotes
INSERT INTO t (k, c, v) VALUES (1, 2, "Ada");
--                                    ^^^^^ error[syntax-error]: single quotes
INSERT INTO t (k, limit) VALUES (1, 2);
--                ^^^^^ error[syntax-error]: reserved word
CREATE KEYSPACE keyspace WITH replication = {'class': 'NetworkTopologyStrategy', 'dc1': 3};
--              ^^^^^^^^ error[syntax-error]: reserved word
INSERT INTO t (k, c) VALUES (1, 2), (3, 4);
--> error[syntax-error]: one row
DELETE FROM t;
--> error[syntax-error]: TRUNCATE
CREATE TABLE a (id int NOT NULL PRIMARY KEY);
--                     ^^^^^^^^ error[unsupported-by-target]: Cassandra 5.0 does not have NOT NULL
CREATE TABLE b (id int PRIMARY KEY, n int DEFAULT 0);
--> error[syntax-error]: no DEFAULT
CREATE TABLE c (id VARCHAR(12) PRIMARY KEY);
--                 ^^^^^^^^^^^ error[syntax-error]: no length
CREATE TABLE d (id int AUTO_INCREMENT PRIMARY KEY);
--> error[syntax-error]: no AUTO_INCREMENT
CREATE TABLE e (k int, c int, PRIMARY KEY (k, c) WITH CLUSTERING ORDER BY (c DESC));
--                                               ^^^^ error[syntax-error]: inside the brackets

-- One mistake costs one finding, and hides nothing after it.
SELECT * FROM e WHERE anything = 1;
CREATE TABLE f (id int PRIMARY KEY)
--                                ^ error[syntax-error]: semicolon is missing
SELECT nope FROM f;
--     ^^^^ error[unknown-column]
CREATE TABLE g (id int PRIMARY KEY,
  name text
--> error[syntax-error]: closing bracket
SELECT nope FROM f;
--> error[unknown-column]
BEGIN BATCH
--> error[syntax-error]: never applied
  INSERT INTO f (id) VALUES (1);
SELECT nope FROM f;
--> error[unknown-column]
# Don't use these
--> error[syntax-error]: does not start a comment
SELECT nope FROM f;
--> error[unknown-column]
