CREATE TABLE t (k int, c int, v int, w int, l list<int>, d duration, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
CREATE TABLE st (k int, c int, v int, s int STATIC, PRIMARY KEY (k, c));
CREATE TABLE hits (k int, c int, v counter, PRIMARY KEY (k, c));
CREATE TABLE brief (k int, c int, v int, PRIMARY KEY (k, c)) WITH gc_grace_seconds = 0;
CREATE TABLE dense (k int, c int, v int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
CREATE MATERIALIZED VIEW whole AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
CREATE MATERIALIZED VIEW v575 AS SELECT w FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
--                                                                                                                    ^ error[invalid-view]
CREATE MATERIALIZED VIEW v576 AS SELECT k, c, v, v FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
CREATE MATERIALIZED VIEW v577 AS SELECT k, c, v AS x FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
--                                            ^ error[invalid-view]
CREATE MATERIALIZED VIEW v578 AS SELECT k, c, v, ttl(w) FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
--                                               ^^^^^^ error[invalid-view]
CREATE MATERIALIZED VIEW v579 AS SELECT nope FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
--                                      ^^^^ error[unknown-column]
CREATE MATERIALIZED VIEW v580 AS SELECT * FROM st WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
--                                             ^^ error[invalid-view]
CREATE MATERIALIZED VIEW v581 AS SELECT k, c, v FROM st WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
CREATE MATERIALIZED VIEW v582 AS SELECT * FROM hits WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
--                                             ^^^^ error[invalid-view]
CREATE MATERIALIZED VIEW v583 AS SELECT * FROM brief WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
--                                             ^^^^^ error[invalid-view]
CREATE MATERIALIZED VIEW v584 AS SELECT * FROM dense WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
CREATE MATERIALIZED VIEW v585 AS SELECT * FROM whole WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
--                                             ^^^^^ error[invalid-view]
CREATE MATERIALIZED VIEW v586 AS SELECT * FROM nope WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
--                                             ^^^^ error[unknown-table]
CREATE MATERIALIZED VIEW v587 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL AND w IS NOT NULL AND l IS NOT NULL AND d IS NOT NULL PRIMARY KEY (v, k);
--                                                                                                                                                             ^^^^^^^^^^^^^^^^^^ error[invalid-view]
CREATE MATERIALIZED VIEW v588 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL AND w IS NOT NULL AND l IS NOT NULL AND d IS NOT NULL PRIMARY KEY (v, w, k, c);
--                                                                                                                                                                             ^ error[invalid-view]
CREATE MATERIALIZED VIEW v589 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL AND w IS NOT NULL AND l IS NOT NULL AND d IS NOT NULL PRIMARY KEY ((v, k, c));
CREATE MATERIALIZED VIEW v590 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL AND w IS NOT NULL AND l IS NOT NULL AND d IS NOT NULL PRIMARY KEY (k, c);
CREATE MATERIALIZED VIEW v591 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL AND w IS NOT NULL AND l IS NOT NULL AND d IS NOT NULL PRIMARY KEY (l, k, c);
--                                                                                                                                                                          ^ error[invalid-primary-key]
CREATE MATERIALIZED VIEW v592 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL AND w IS NOT NULL AND l IS NOT NULL AND d IS NOT NULL PRIMARY KEY (d, k, c);
--                                                                                                                                                                          ^ error[invalid-primary-key]
CREATE MATERIALIZED VIEW v593 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL AND w IS NOT NULL AND l IS NOT NULL AND d IS NOT NULL PRIMARY KEY (v, k, c, k);
--                                                                                                                                                                                   ^ error[invalid-primary-key]
CREATE MATERIALIZED VIEW v594 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL AND w IS NOT NULL AND l IS NOT NULL AND d IS NOT NULL PRIMARY KEY (nope, k, c);
--                                                                                                                                                                          ^^^^ error[unknown-column]
CREATE MATERIALIZED VIEW v595 AS SELECT * FROM t WHERE v IS NOT NULL AND c IS NOT NULL PRIMARY KEY (v, k, c);
--                                                                                                     ^ error[invalid-view]
CREATE MATERIALIZED VIEW v596 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (v, k, c);
--                                                                                                  ^ error[invalid-view]
CREATE MATERIALIZED VIEW v597 AS SELECT * FROM t WHERE v IS NOT NULL AND k = 1 AND c > 2 PRIMARY KEY (v, k, c);
CREATE MATERIALIZED VIEW v598 AS SELECT * FROM t WHERE v IS NOT NULL AND k IN (1, 2) AND (c) < (3) PRIMARY KEY (v, k, c);
CREATE MATERIALIZED VIEW v599 AS SELECT * FROM t WHERE v IS NOT NULL AND k > 1 AND c IN (1, 2) PRIMARY KEY (v, k, c);
CREATE MATERIALIZED VIEW v600 AS SELECT * FROM t WHERE v IS NOT NULL AND k = 'x' AND c = 1 PRIMARY KEY (v, k, c);
--                                                                           ^^^ error[type-mismatch]
CREATE MATERIALIZED VIEW v601 AS SELECT * FROM t WHERE v IS NOT NULL AND k = ? AND c = 1 PRIMARY KEY (v, k, c);
--                                                                           ^ error[invalid-view]
CREATE MATERIALIZED VIEW v602 AS SELECT * FROM t WHERE v IS NOT NULL AND k = 1 AND k = 2 AND c = 1 PRIMARY KEY (v, k, c);
--                                                                                 ^^^^^ error[invalid-restriction]
CREATE MATERIALIZED VIEW v603 AS SELECT * FROM t WHERE v IS NOT NULL AND token(k) > 0 AND c = 1 PRIMARY KEY (v, k, c);
--                                                                       ^^^^^^^^^^^^ error[invalid-view]
CREATE MATERIALIZED VIEW v604 AS SELECT * FROM t WHERE v IS NOT NULL AND k = 1 AND c != 1 PRIMARY KEY (v, k, c);
--                                                                                 ^^^^^^ error[invalid-restriction]
CREATE MATERIALIZED VIEW v605 AS SELECT * FROM t WHERE v IS NOT NULL AND k = 1 AND c = 1 AND w = 1 PRIMARY KEY (v, k, c);
--                                                                                           ^^^^^ error[invalid-view]
CREATE MATERIALIZED VIEW v606 AS SELECT * FROM t WHERE v IS NOT NULL AND k = 1 AND c = 1 AND v = 1 PRIMARY KEY (v, k, c);
--                                                                                           ^^^^^ error[invalid-view]
CREATE MATERIALIZED VIEW v607 AS SELECT * FROM t WHERE v IS NOT NULL AND k = 1 AND c = 1 AND nope IS NOT NULL PRIMARY KEY (v, k, c);
--                                                                                           ^^^^ error[unknown-column]
CREATE MATERIALIZED VIEW v608 AS SELECT * FROM t WHERE v IS NOT NULL AND k = null AND c = 1 PRIMARY KEY (v, k, c);
CREATE MATERIALIZED VIEW v609 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c) WITH CLUSTERING ORDER BY (k DESC);
--                                                                                                                                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-clustering-order]
CREATE MATERIALIZED VIEW v610 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c) WITH CLUSTERING ORDER BY (c ASC, k DESC);
--                                                                                                                                                       ^^^^^ error[invalid-clustering-order]
CREATE MATERIALIZED VIEW v611 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c) WITH CLUSTERING ORDER BY (k DESC, c ASC);
CREATE MATERIALIZED VIEW v612 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c) WITH CLUSTERING ORDER BY (v DESC);
--                                                                                                                                                       ^^^^^^ error[invalid-clustering-order]
CREATE MATERIALIZED VIEW v613 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c) WITH COMPACT STORAGE;
--                                                                                                                                  ^^^^^^^^^^^^^^^ error[invalid-compact-storage]
CREATE MATERIALIZED VIEW v614 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c) WITH default_time_to_live = 1;
--                                                                                                                                  ^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-view]
CREATE MATERIALIZED VIEW v615 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c) WITH default_time_to_live = 0;
CREATE MATERIALIZED VIEW v616 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c) WITH gc_grace_seconds = 0;
CREATE MATERIALIZED VIEW v617 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c) WITH nope = 1;
--                                                                                                                                  ^^^^ error[invalid-option]
CREATE MATERIALIZED VIEW whole AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
--                       ^^^^^ error[duplicate-definition]
CREATE MATERIALIZED VIEW IF NOT EXISTS whole AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
CREATE MATERIALIZED VIEW st AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
--                       ^^ error[duplicate-definition]
CREATE MATERIALIZED VIEW IF NOT EXISTS st AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
--                                     ^^ error[duplicate-definition]
CREATE MATERIALIZED VIEW "a-b" AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
--                       ^^^^^ error[invalid-name]
CREATE MATERIALIZED VIEW vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
CREATE TABLE whole (k int PRIMARY KEY);
--           ^^^^^ error[duplicate-definition]
CREATE TABLE IF NOT EXISTS whole (k int PRIMARY KEY);
CREATE INDEX ON whole (w);
--              ^^^^^ error[invalid-index]
CREATE TRIGGER audit ON whole USING 'a.B';
--                      ^^^^^ error[invalid-view]
SELECT * FROM whole WHERE v = 1 ORDER BY k ASC, c DESC;
SELECT * FROM whole WHERE v = 1 ORDER BY k ASC, c ASC;
--                                              ^^^^^ error[order-by-mismatch]
ALTER TABLE t ADD later int;
SELECT later FROM whole;
ALTER TABLE t RENAME c TO c2;
SELECT c2 FROM whole;
SELECT c FROM whole;
--     ^ error[unknown-column]
ALTER TABLE t DROP l;
--                 ^ error[object-in-use]
ALTER TABLE t WITH gc_grace_seconds = 0;
--                 ^^^^^^^^^^^^^^^^^^^^ error[invalid-view]
ALTER TABLE whole WITH comment = '';
--          ^^^^^ error[invalid-view]
ALTER MATERIALIZED VIEW t WITH comment = '';
--                      ^ error[invalid-view]
ALTER MATERIALIZED VIEW IF EXISTS t WITH comment = '';
ALTER MATERIALIZED VIEW whole WITH gc_grace_seconds = 0;
--                                 ^^^^^^^^^^^^^^^^^^^^ error[invalid-view]
ALTER MATERIALIZED VIEW whole WITH default_time_to_live = 5;
--                                 ^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-view]
ALTER MATERIALIZED VIEW whole WITH comment = '';
TRUNCATE whole;
--       ^^^^^ error[write-to-view]
DROP TABLE t;
--         ^ error[object-in-use]
DROP TABLE IF EXISTS whole;
--                   ^^^^^ error[invalid-view]
DROP MATERIALIZED VIEW t;
--                     ^ error[invalid-view]
DROP MATERIALIZED VIEW IF EXISTS t;
DROP MATERIALIZED VIEW whole;
CREATE MATERIALIZED VIEW lazy AS SELECT k, c, v FROM st WHERE v IS NOT NULL AND k = 1 AND c = fromJson('[1]') PRIMARY KEY (v, k, c);
