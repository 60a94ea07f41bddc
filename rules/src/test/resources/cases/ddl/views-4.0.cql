-- target: cassandra-4.0
CREATE TABLE t (k int, c int, v int, w int, l list<int>, d duration, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
CREATE TABLE st (k int, c int, v int, s int STATIC, PRIMARY KEY (k, c));
CREATE TABLE hits (k int, c int, v counter, PRIMARY KEY (k, c));
CREATE TABLE brief (k int, c int, v int, PRIMARY KEY (k, c)) WITH gc_grace_seconds = 0;
CREATE TABLE dense (k int, c int, v int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
CREATE MATERIALIZED VIEW whole AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
CREATE MATERIALIZED VIEW IF NOT EXISTS whole AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
CREATE MATERIALIZED VIEW vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
ALTER TABLE t ADD later int;
ALTER TABLE t RENAME c TO c2;
ALTER MATERIALIZED VIEW IF EXISTS t WITH comment = '';
--                      ^^^^^^^^^ error[unsupported-by-target]
ALTER MATERIALIZED VIEW whole WITH comment = '';
DROP MATERIALIZED VIEW IF EXISTS t;
DROP MATERIALIZED VIEW whole;
