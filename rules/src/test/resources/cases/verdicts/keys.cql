CREATE TABLE t (k int, id uuid, name text, tags frozen<set<int>>, s int STATIC, v int, l list<int>, d duration, PRIMARY KEY (k, id, name, tags)) WITH CLUSTERING ORDER BY (id DESC, name DESC, tags DESC);
CREATE INDEX ON t (id) USING 'sai';
CREATE CUSTOM INDEX ON t (name) USING 'org.apache.cassandra.index.sasi.SASIIndex';

-- A column in DESC order has a type of its own, which indexes and functions treat differently.
SELECT v FROM t WHERE id > 50554d6e-29bb-11e5-b345-feff819cdc9f;
SELECT v FROM t WHERE name > 'a';
SELECT CAST(name AS text) FROM t;
--> error[invalid-function-call]
SELECT collection_count(tags) FROM t;
--> error[invalid-function-call]: stored in DESC order

SELECT CAST(v AS varchar) FROM t;
--               ^^^^^^^ error[invalid-function-call]: write `text`
SELECT (list<int>) l FROM t;
--> error[type-mismatch]
SELECT {d} FROM t;
--> error[invalid-selector]: durations have no order
SELECT DISTINCT k FROM t WHERE k IN (1, 2) ORDER BY id;
--                                                  ^^ error[invalid-distinct]
DELETE FROM t WHERE k IN (1, 2) AND token(k) > 0;
BEGIN BATCH UPDATE t SET s = 1 WHERE k = 1 IF EXISTS; DELETE s FROM t WHERE k = 1 IF s = 1; APPLY BATCH;
--> error[invalid-batch]: both IF EXISTS and IF on its columns

CREATE TABLE days (day date, pair tuple<int, int>, c int, e int, at timestamp, m map<text, int>, PRIMARY KEY ((day, pair), c, e));
CREATE INDEX ON days (c) USING 'sai';
SELECT at FROM days WHERE day = ? AND pair = ? AND c > 1 AND e = 1;
--                                                           ^^^^^ error[non-key-filtering]: restricted by a range
BEGIN BATCH DELETE FROM days WHERE day = '2024-01-01' AND pair = (1, 2) AND c = 1 AND e = 1 IF EXISTS; DELETE FROM days WHERE day = '2024-01-01' AND pair = (1, 3); APPLY BATCH;
--> error[invalid-batch]: only one partition
BEGIN BATCH DELETE FROM days WHERE day = '2024-01-01' AND pair = (1, 2) AND c = 1 AND e = 1 IF EXISTS; DELETE FROM days WHERE day = (date) '2024-01-02' AND pair = (1, 2); APPLY BATCH;
--> error[invalid-batch]: only one partition
UPDATE days SET m = m - (set<text>) ? WHERE day = ? AND pair = ? AND c = 1 AND e = 1;
--> error[type-mismatch]: write `frozen<set<text>>`
UPDATE days SET at = dateOf(now()) WHERE day = ? AND pair = ? AND c = 1 AND e = 1;
--                   ^^^^^^ error[unsupported-by-target]: write `toTimestamp`

CREATE TABLE sorted (k int, name text, tags frozen<set<int>>, PRIMARY KEY (k, name, tags)) WITH CLUSTERING ORDER BY (name DESC, tags DESC);
CREATE CUSTOM INDEX ON sorted (name) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.StandardAnalyzer'};
--> error[invalid-index]: stored in DESC order
CREATE MATERIALIZED VIEW by_name AS SELECT * FROM sorted WHERE k IS NOT NULL AND name IS NOT NULL AND tags IS NOT NULL PRIMARY KEY (name, k, tags);
SELECT CAST(name AS text) FROM by_name;
--> error[invalid-function-call]
