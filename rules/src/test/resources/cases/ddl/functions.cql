CREATE TABLE t (k int PRIMARY KEY);
CREATE TYPE plain (a int);
CREATE FUNCTION plus (a int, b int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
CREATE FUNCTION strict (a int, b int) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
CREATE FUNCTION show (a int) CALLED ON NULL INPUT RETURNS text LANGUAGE java AS 'throw null;';
CREATE FUNCTION keep (a plain, b int) CALLED ON NULL INPUT RETURNS plain LANGUAGE java AS 'throw null;';
CREATE FUNCTION pair (a tuple<int, int>, b int) CALLED ON NULL INPUT RETURNS frozen<tuple<int, int>> LANGUAGE java AS 'throw null;';
CREATE FUNCTION gather (a list<int>, b int) CALLED ON NULL INPUT RETURNS list<int> LANGUAGE java AS 'throw null;';
CREATE FUNCTION skew (a int, b int) CALLED ON NULL INPUT RETURNS bigint LANGUAGE java AS 'throw null;';
CREATE FUNCTION plus (x int, y int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
--              ^^^^ error[duplicate-definition]
CREATE FUNCTION IF NOT EXISTS plus (a int, b int) RETURNS NULL ON NULL INPUT RETURNS text LANGUAGE java AS 'throw null;';
CREATE OR REPLACE FUNCTION IF NOT EXISTS f660 () CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
--                                       ^^^^ error[invalid-function-definition]
CREATE OR REPLACE FUNCTION plus (a int, b int) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
--                         ^^^^ error[invalid-function-definition]
CREATE OR REPLACE FUNCTION plus (a int, b int) CALLED ON NULL INPUT RETURNS varint LANGUAGE java AS 'throw null;';
--                         ^^^^ error[invalid-function-definition]
CREATE OR REPLACE FUNCTION show (a int) CALLED ON NULL INPUT RETURNS blob LANGUAGE java AS 'throw null;';
CREATE FUNCTION plus (a text) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
CREATE FUNCTION f665 (a int, a int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
--                           ^ error[duplicate-definition]
CREATE FUNCTION f666 (a frozen<list<int>>) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
--                      ^^^^^^^^^^^^^^^^^ error[invalid-frozen-type]
CREATE FUNCTION f667 () CALLED ON NULL INPUT RETURNS frozen<plain> LANGUAGE java AS 'throw null;';
--                                                   ^^^^^^^^^^^^^ error[invalid-frozen-type]
CREATE FUNCTION f668 (a list<list<int>>) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
--                           ^^^^^^^^^ error[invalid-frozen-type]
CREATE FUNCTION f669 (a nope) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
--                      ^^^^ error[unknown-object]
CREATE FUNCTION f670 (a counter) CALLED ON NULL INPUT RETURNS counter LANGUAGE java AS 'throw null;';
CREATE FUNCTION "a/b" () CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
--              ^^^^^ error[invalid-name]
CREATE FUNCTION ttl () CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
--              ^^^ error[invalid-name]
CREATE FUNCTION json () CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
--              ^^^^ error[invalid-name]
CREATE FUNCTION count () CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
CREATE FUNCTION system.f675 () CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
--              ^^^^^^^^^^^ error[built-in-keyspace]
CREATE AGGREGATE total (int) SFUNC plus STYPE int;
CREATE AGGREGATE total (int) SFUNC plus STYPE int;
--               ^^^^^ error[duplicate-definition]
CREATE AGGREGATE IF NOT EXISTS total (int) SFUNC plus STYPE int;
CREATE OR REPLACE AGGREGATE total (int) SFUNC plus STYPE int FINALFUNC show;
--                          ^^^^^ error[invalid-function-definition]
CREATE OR REPLACE AGGREGATE show (int) SFUNC plus STYPE int;
--                          ^^^^ error[invalid-function-definition]
CREATE AGGREGATE a681 (int) SFUNC strict STYPE int;
--                                ^^^^^^ error[invalid-function-definition]
CREATE AGGREGATE a682 (int) SFUNC strict STYPE int INITCOND null;
--                                ^^^^^^ error[invalid-function-definition]
CREATE AGGREGATE a683 (int) SFUNC strict STYPE int INITCOND 0;
CREATE AGGREGATE a684 (int) SFUNC plus STYPE int INITCOND 'x';
--                                                        ^^^ error[type-mismatch]
CREATE AGGREGATE a685 (int) SFUNC plus STYPE int INITCOND ?;
--                                                        ^ error[invalid-function-definition]
CREATE AGGREGATE a686 (text) SFUNC plus STYPE int;
--                                 ^^^^ error[invalid-function-definition]
CREATE AGGREGATE a687 (int) SFUNC nope STYPE int;
--                                ^^^^ error[unknown-object]
CREATE AGGREGATE a688 (int) SFUNC skew STYPE int;
--                                ^^^^ error[invalid-function-definition]
CREATE AGGREGATE a689 (int) SFUNC plus STYPE int FINALFUNC strict;
--                                                         ^^^^^^ error[invalid-function-definition]
CREATE AGGREGATE a690 (int) SFUNC plus STYPE int FINALFUNC total;
--                                                         ^^^^^ error[invalid-function-definition]
CREATE AGGREGATE a691 (int) SFUNC gather STYPE frozen<list<int>>;
--                                             ^^^^^^^^^^^^^^^^^ error[invalid-frozen-type]
CREATE AGGREGATE a692 (int) SFUNC gather STYPE list<int> INITCOND [];
CREATE AGGREGATE a693 (int) SFUNC pair STYPE tuple<int, int> INITCOND (0, 0);
CREATE AGGREGATE kept (int) SFUNC keep STYPE plain INITCOND {a: 1};
CREATE OR REPLACE FUNCTION total (a int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
--                         ^^^^^ error[invalid-function-definition]
ALTER TYPE plain RENAME a TO b;
--                      ^ error[object-in-use]
DROP TYPE plain;
--        ^^^^^ error[object-in-use]
DROP FUNCTION plus;
--            ^^^^ error[invalid-function-definition]
DROP FUNCTION IF EXISTS plus;
--                      ^^^^ error[invalid-function-definition]
DROP FUNCTION plus (int, int);
--            ^^^^ error[object-in-use]
DROP FUNCTION plus (bigint);
--            ^^^^ error[unknown-object]
DROP FUNCTION IF EXISTS plus (bigint);
DROP FUNCTION plus (varchar);
DROP FUNCTION total;
--            ^^^^^ error[unknown-object]
DROP FUNCTION IF EXISTS total;
DROP AGGREGATE skew;
--             ^^^^ error[unknown-object]
DROP FUNCTION nope;
--            ^^^^ error[unknown-object]
DROP FUNCTION IF EXISTS nope;
DROP FUNCTION keep;
--            ^^^^ error[object-in-use]
DROP AGGREGATE kept (int);
DROP FUNCTION keep (frozen<plain>, int);
--                  ^^^^^^^^^^^^^ error[invalid-frozen-type]
DROP FUNCTION keep (plain, int);
DROP TYPE plain;
