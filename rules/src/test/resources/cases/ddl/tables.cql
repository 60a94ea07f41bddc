CREATE TYPE plain (a int);
CREATE TABLE t (k int PRIMARY KEY);
CREATE TABLE t118 (k int PRIMARY KEY, s int STATIC);
--                                    ^^^^^^^^^^^^ error[invalid-static-column]
CREATE TABLE t119 (k int, c int, s int STATIC, PRIMARY KEY (k, c));
CREATE TABLE t120 (k int, c int STATIC, PRIMARY KEY (k, c));
--                                                      ^ error[invalid-primary-key]
CREATE TABLE t121 (k int PRIMARY KEY, n counter, v int);
--                                               ^^^^^ error[invalid-counter-column]
CREATE TABLE t122 (k int PRIMARY KEY, v int, n counter);
--                                           ^^^^^^^^^ error[invalid-counter-column]
CREATE TABLE t123 (k counter PRIMARY KEY);
--                 ^ error[invalid-primary-key]
CREATE TABLE t124 (k int, c int, n counter STATIC, m counter, PRIMARY KEY (k, c));
CREATE TABLE t125 (k int PRIMARY KEY, n counter) WITH default_time_to_live = 5;
--                                                    ^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-counter-column]
CREATE TABLE t126 (k int PRIMARY KEY, n counter) WITH default_time_to_live = 0;
CREATE TABLE t127 (k plain PRIMARY KEY);
--                 ^ error[invalid-primary-key]
CREATE TABLE t128 (k tuple<duration> PRIMARY KEY);
--                 ^ error[invalid-primary-key]
CREATE TABLE t129 (k vector<float, 2> PRIMARY KEY);
CREATE TABLE t130 (k vector<duration, 2> PRIMARY KEY);
CREATE TABLE t131 (k int, k int, PRIMARY KEY (k));
--                        ^ error[duplicate-definition]
CREATE TABLE t132 (k int);
--           ^^^^ error[invalid-primary-key]
CREATE TABLE t133 (k int PRIMARY KEY, PRIMARY KEY (k));
--                                    ^^^^^^^^^^^^^^^ error[invalid-primary-key]
CREATE TABLE t134 (k int, PRIMARY KEY (k, k));
--                                        ^ error[invalid-primary-key]
CREATE TABLE t135 ("" int PRIMARY KEY);
--                 ^^ error[invalid-name]
CREATE TABLE t136 (k int PRIMARY KEY) WITH COMPACT STORAGE;
--                                         ^^^^^^^^^^^^^^^ error[invalid-compact-storage]
CREATE TABLE t137 (k int PRIMARY KEY, a int, b int) WITH COMPACT STORAGE;
CREATE TABLE t138 (k int PRIMARY KEY, a list<int>) WITH COMPACT STORAGE;
--                                    ^^^^^^^^^^^ error[invalid-compact-storage]
CREATE TABLE t139 (k int, c int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
CREATE TABLE t140 (k int, c int, a int, b int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
--                                      ^^^^^ error[invalid-compact-storage]
CREATE TABLE t141 (k int, c int, a int STATIC, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
--                               ^^^^^^^^^^^^ error[invalid-compact-storage]
CREATE TABLE t142 (k int PRIMARY KEY, n counter) WITH COMPACT STORAGE AND COMPACT STORAGE;
CREATE TABLE t143 (k int, a int, b int, PRIMARY KEY (k, a, b)) WITH CLUSTERING ORDER BY (a DESC);
CREATE TABLE t144 (k int, a int, b int, PRIMARY KEY (k, a, b)) WITH CLUSTERING ORDER BY (b DESC);
--                                                                                       ^^^^^^ error[invalid-clustering-order]
CREATE TABLE t145 (k int, a int, b int, PRIMARY KEY (k, a, b)) WITH CLUSTERING ORDER BY (a ASC, a DESC);
--                                                                                              ^^^^^^ error[invalid-clustering-order]
CREATE TABLE t146 (k int, a int, b int, PRIMARY KEY (k, a, b)) WITH CLUSTERING ORDER BY (k ASC);
--                                                                                       ^^^^^ error[invalid-clustering-order]
CREATE TABLE t147 (k int, a int, b int, PRIMARY KEY (k, a, b)) WITH CLUSTERING ORDER BY (a ASC) AND CLUSTERING ORDER BY (b DESC);
CREATE TABLE "a-b" (k int PRIMARY KEY);
--           ^^^^^ error[invalid-name]
CREATE TABLE "é" (k int PRIMARY KEY);
--           ^^^ error[invalid-name]
CREATE TABLE "Mixed" (k int PRIMARY KEY);
CREATE TABLE "1" (k int PRIMARY KEY);
CREATE TABLE t (k int PRIMARY KEY);
--           ^ error[duplicate-definition]
CREATE TABLE nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn (k int PRIMARY KEY);
CREATE TABLE nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn (k int PRIMARY KEY);
CREATE TABLE nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn (k int PRIMARY KEY);
CREATE TABLE nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn (k int PRIMARY KEY);
--           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-name]
CREATE TABLE system.mine (k int PRIMARY KEY);
--           ^^^^^^^^^^^ error[built-in-keyspace]
CREATE TABLE system_schema.mine (k int PRIMARY KEY);
--           ^^^^^^^^^^^^^^^^^^ error[built-in-keyspace]
CREATE TABLE system_views.mine (k int PRIMARY KEY);
--           ^^^^^^^^^^^^^^^^^ error[built-in-keyspace]
CREATE TABLE "a b".t (k int PRIMARY KEY);
--           ^^^^^ error[invalid-name]
CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY, v nope);
CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY, k int);
--                                               ^ error[duplicate-definition]
CREATE TABLE IF NOT EXISTS t (k int);
--                         ^ error[invalid-primary-key]
CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY, v frozen<int>);
--                                                 ^^^^^^^^^^^ error[invalid-frozen-type]
CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY) WITH nope = 1;
CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY) WITH gc_grace_seconds = -1;
CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY) WITH comment = 1 AND comment = 2;
--                                                                    ^^^^^^^ error[invalid-option]
DROP TABLE system.local;
--         ^^^^^^^^^^^^ error[built-in-keyspace]
ALTER TABLE system.local ADD x int;
--          ^^^^^^^^^^^^ error[built-in-keyspace]
TRUNCATE system_views.clients;
--       ^^^^^^^^^^^^^^^^^^^^ error[built-in-keyspace]
TRUNCATE t;
TRUNCATE nope;
--       ^^^^ error[unknown-table]
DROP TABLE IF EXISTS nope;
DROP TRIGGER nope ON t;
--           ^^^^ error[unknown-object]
DROP TRIGGER IF EXISTS nope ON t;
DROP TRIGGER IF EXISTS nope ON nope;
CREATE TRIGGER audit ON nope USING 'a.B';
--                      ^^^^ error[unknown-table]
