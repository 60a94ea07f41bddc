CREATE TABLE t (k int PRIMARY KEY, n int, s text, a ascii, b blob, l list<int>, f frozen<list<int>>);
CREATE FUNCTION hide (a int, b int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'throw null;';
CREATE FUNCTION shown (a int) CALLED ON NULL INPUT RETURNS text LANGUAGE java AS 'throw null;';
CREATE FUNCTION empty (a list<int>) CALLED ON NULL INPUT RETURNS list<int> LANGUAGE java AS 'throw null;';
ALTER TABLE t ALTER n MASKED WITH DEFAULT;
ALTER TABLE t ALTER k MASKED WITH mask_null();
ALTER TABLE t ALTER n MASKED WITH mask_null(1);
--                                ^^^^^^^^^^^^ error[invalid-mask]
ALTER TABLE t ALTER n MASKED WITH mask_replace(0);
ALTER TABLE t ALTER n MASKED WITH mask_replace('x');
--                                             ^^^ error[type-mismatch]
ALTER TABLE t ALTER n MASKED WITH mask_replace();
--                                ^^^^^^^^^^^^^^ error[invalid-mask]
ALTER TABLE t ALTER n MASKED WITH mask_replace(null);
ALTER TABLE t ALTER n MASKED WITH mask_replace(?);
--                                             ^ error[invalid-mask]
ALTER TABLE t ALTER n MASKED WITH mask_inner(1, 1);
--                                ^^^^^^^^^^^^^^^^ error[invalid-mask]
ALTER TABLE t ALTER s MASKED WITH mask_inner(1, null);
ALTER TABLE t ALTER a MASKED WITH mask_outer(1, 1, '*');
ALTER TABLE t ALTER s MASKED WITH mask_outer(1, 1, '**');
ALTER TABLE t ALTER s MASKED WITH mask_inner(1);
--                                ^^^^^^^^^^^^^ error[invalid-mask]
ALTER TABLE t ALTER s MASKED WITH mask_inner('a', 1);
--                                           ^^^ error[type-mismatch]
ALTER TABLE t ALTER s MASKED WITH mask_hash();
--                                ^^^^^^^^^^^ error[invalid-mask]
ALTER TABLE t ALTER b MASKED WITH mask_hash();
ALTER TABLE t ALTER b MASKED WITH mask_hash('SHA-512');
ALTER TABLE t ALTER b MASKED WITH mask_hash('nope');
ALTER TABLE t ALTER l MASKED WITH mask_default();
ALTER TABLE t ALTER l MASKED WITH mask_replace([1]);
ALTER TABLE t ALTER f MASKED WITH mask_replace([1]);
ALTER TABLE t ALTER s MASKED WITH system.mask_default();
ALTER TABLE t ALTER s MASKED WITH maskdefault();
--                                ^^^^^^^^^^^ error[invalid-mask]
ALTER TABLE t ALTER s MASKED WITH to_json();
--                                ^^^^^^^ error[invalid-mask]
ALTER TABLE t ALTER n MASKED WITH abs();
--                                ^^^ error[invalid-mask]
ALTER TABLE t ALTER n MASKED WITH nope();
--                                ^^^^ error[invalid-mask]
ALTER TABLE t ALTER n MASKED WITH shown();
--                                ^^^^^^^ error[invalid-mask]
ALTER TABLE t ALTER s MASKED WITH hide(1);
--                                ^^^^^^^ error[invalid-mask]
ALTER TABLE t ALTER n MASKED WITH hide();
--                                ^^^^^^ error[invalid-mask]
ALTER TABLE t ALTER l MASKED WITH empty();
ALTER TABLE t ALTER f MASKED WITH empty();
--                                ^^^^^^^ error[invalid-mask]
ALTER TABLE t ALTER n MASKED WITH hide(1);
ALTER TABLE t ALTER nope MASKED WITH DEFAULT;
--                  ^^^^ error[unknown-column]
ALTER TABLE t ALTER IF EXISTS nope MASKED WITH DEFAULT;
DROP FUNCTION hide;
--            ^^^^ error[object-in-use]
ALTER TABLE t ALTER n DROP MASKED;
DROP FUNCTION hide;
ALTER TABLE t ADD x int MASKED WITH mask_hash();
--                                  ^^^^^^^^^^^ error[invalid-mask]
CREATE TABLE t756 (k int MASKED WITH DEFAULT PRIMARY KEY, n counter MASKED WITH mask_replace(1));
