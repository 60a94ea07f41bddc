-- target: cassandra-4.0
CREATE TYPE plain (a int);
CREATE TYPE bag (items list<int>);
CREATE TABLE t (k int, c int, d int, v int, w int, s int STATIC, p plain, f frozen<plain>, l list<frozen<plain>>, m map<ascii, bigint>, e set<ascii>, n list<int>, x int, PRIMARY KEY (k, c, d));
CREATE TABLE one (k int PRIMARY KEY);
CREATE TABLE hits (k int PRIMARY KEY, n counter);
CREATE TABLE flat (k int PRIMARY KEY, a int, b int) WITH COMPACT STORAGE;
CREATE TABLE dense (k int, c int, a int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
ALTER TABLE t ADD IF NOT EXISTS (v text, y int);
--                ^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE hits ADD m counter;
ALTER TABLE hits DROP (m, n);
ALTER TABLE hits ADD o counter;
ALTER TABLE t DROP IF EXISTS nope;
--                 ^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t DROP (x, x);
ALTER TABLE t DROP v USING TIMESTAMP 5;
ALTER TABLE t ADD v int;
ALTER TABLE t DROP s;
ALTER TABLE t ADD s int STATIC;
ALTER TABLE t DROP (f, l, m, e, n);
ALTER TABLE t ADD m map<text, timestamp>;
ALTER TABLE t ADD e set<text>;
ALTER TABLE t ADD n list<int>;
ALTER TABLE t RENAME c TO c2 AND k TO k2;
ALTER TABLE t ADD c text;
ALTER TABLE IF EXISTS nope ADD a int;
--          ^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE IF EXISTS nope WITH nope = 1;
--          ^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE flat DROP b;
ALTER TABLE flat RENAME k TO id;
ALTER TABLE flat DROP COMPACT STORAGE;
ALTER TABLE flat ADD c int;
CREATE INDEX by_w ON t (w);
CREATE INDEX ON t (d);
DROP INDEX by_w;
DROP INDEX IF EXISTS by_w;
ALTER TABLE t DROP w;
DROP INDEX t_d_idx;
