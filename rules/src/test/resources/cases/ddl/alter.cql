CREATE TYPE plain (a int);
CREATE TYPE bag (items list<int>);
CREATE TABLE t (k int, c int, d int, v int, w int, s int STATIC, p plain, f frozen<plain>, l list<frozen<plain>>, m map<ascii, bigint>, e set<ascii>, n list<int>, x int, PRIMARY KEY (k, c, d));
CREATE TABLE one (k int PRIMARY KEY);
CREATE TABLE hits (k int PRIMARY KEY, n counter);
CREATE TABLE flat (k int PRIMARY KEY, a int, b int) WITH COMPACT STORAGE;
CREATE TABLE dense (k int, c int, a int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
ALTER TABLE t ADD v int;
--                ^ error[duplicate-definition]
ALTER TABLE t ADD k int;
--                ^ error[duplicate-definition]
ALTER TABLE t ADD (y int, y int);
--                        ^ error[duplicate-definition]
ALTER TABLE t ADD IF NOT EXISTS (v text, y int);
ALTER TABLE t ADD IF NOT EXISTS v nope;
--                                ^^^^ error[unknown-object]
ALTER TABLE t ADD z counter;
--                ^^^^^^^^^ error[invalid-counter-column]
ALTER TABLE t ADD z bag;
--                  ^^^ error[invalid-frozen-type]
ALTER TABLE one ADD s int STATIC;
--                  ^^^^^^^^^^^^ error[invalid-static-column]
ALTER TABLE one ADD n counter;
--                  ^^^^^^^^^ error[invalid-counter-column]
ALTER TABLE hits ADD v int;
--                   ^^^^^ error[invalid-counter-column]
ALTER TABLE hits ADD m counter;
ALTER TABLE hits DROP (m, n);
ALTER TABLE hits ADD n counter;
--                   ^^^^^^^^^ error[readded-column]
ALTER TABLE hits ADD v int;
--                   ^^^^^ error[invalid-counter-column]
ALTER TABLE hits ADD o counter;
ALTER TABLE hits WITH default_time_to_live = 1;
--                    ^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-counter-column]
ALTER TABLE t DROP k;
--                 ^ error[invalid-alter]
ALTER TABLE t DROP nope;
--                 ^^^^ error[unknown-column]
ALTER TABLE t DROP IF EXISTS nope;
ALTER TABLE t DROP IF EXISTS (nope, c);
--                                  ^ error[invalid-alter]
ALTER TABLE t DROP p;
--                 ^ error[invalid-alter]
ALTER TABLE t DROP (x, x);
ALTER TABLE t DROP v USING TIMESTAMP 5;
ALTER TABLE t ADD v text;
--                ^^^^^^ error[readded-column]
ALTER TABLE t ADD v varint;
--                ^^^^^^^^ error[readded-column]
ALTER TABLE t ADD v int STATIC;
--                ^^^^^^^^^^^^ error[readded-column]
ALTER TABLE t ADD v int;
ALTER TABLE t DROP s;
ALTER TABLE t ADD s int;
--                ^^^^^ error[readded-column]
ALTER TABLE t ADD s int STATIC;
ALTER TABLE t DROP (f, l, m, e, n);
ALTER TABLE t ADD f frozen<plain>;
--                ^^^^^^^^^^^^^^^ error[readded-column]
ALTER TABLE t ADD l list<frozen<plain>>;
--                ^^^^^^^^^^^^^^^^^^^^^ error[readded-column]
ALTER TABLE t ADD m map<text, timestamp>;
ALTER TABLE t ADD e set<text>;
ALTER TABLE t ADD n frozen<list<int>>;
--                ^^^^^^^^^^^^^^^^^^^ error[readded-column]
ALTER TABLE t ADD n list<varint>;
--                ^^^^^^^^^^^^^^ error[readded-column]
ALTER TABLE t ADD n set<int>;
--                ^^^^^^^^^^ error[readded-column]
ALTER TABLE t ADD n list<int>;
ALTER TABLE t ALTER w TYPE blob;
--                  ^^^^^^^^^^^ error[invalid-alter]
ALTER TABLE t RENAME w TO z1;
--                   ^ error[invalid-alter]
ALTER TABLE t RENAME c TO d;
--                        ^ error[duplicate-definition]
ALTER TABLE t RENAME c TO c;
--                        ^ error[duplicate-definition]
ALTER TABLE t RENAME c TO d AND d TO c;
--                        ^ error[duplicate-definition]
ALTER TABLE t RENAME nope TO z1;
--                   ^^^^ error[unknown-column]
ALTER TABLE t RENAME IF EXISTS nope TO z1;
--                             ^^^^ error[unknown-column]
ALTER TABLE t RENAME c TO c2 AND k TO k2;
ALTER TABLE t ADD c text;
ALTER TABLE t WITH id = '5a1c395e-b41f-11e5-9f22-ba0be0483c18';
--                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t DROP COMPACT STORAGE;
--            ^^^^^^^^^^^^^^^^^^^^ error[invalid-compact-storage]
ALTER TABLE nope ADD a int;
--          ^^^^ error[unknown-table]
ALTER TABLE IF EXISTS nope ADD a int;
ALTER TABLE IF EXISTS nope WITH nope = 1;
ALTER TABLE flat ADD c int;
--                   ^^^^^ error[invalid-compact-storage]
ALTER TABLE flat DROP b;
ALTER TABLE flat RENAME k TO id;
ALTER TABLE flat RENAME a TO z;
--                      ^ error[invalid-alter]
ALTER TABLE dense RENAME a TO z;
--                       ^ error[invalid-alter]
ALTER TABLE flat DROP COMPACT STORAGE;
ALTER TABLE flat ADD value int;
--                   ^^^^^ error[duplicate-definition]
ALTER TABLE flat ADD c int;
SELECT column1, value FROM flat;
CREATE INDEX by_w ON t (w);
CREATE INDEX ON t (d);
ALTER TABLE t DROP w;
--                 ^ error[object-in-use]
ALTER TABLE t RENAME d TO d2;
--                   ^ error[object-in-use]
DROP INDEX by_w;
DROP INDEX by_w;
--         ^^^^ error[unknown-object]
DROP INDEX IF EXISTS by_w;
ALTER TABLE t DROP w;
DROP INDEX t_d_idx;
