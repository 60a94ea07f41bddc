CREATE TABLE t (k bigint, c int, small smallint, PRIMARY KEY (k, c));
CREATE INDEX ON t (c) USING 'sai';
SELECT cast_as_int(small), "castAsInt"(small) FROM t WHERE k = (2147483647 % 3) * 2;
SELECT k FROM t WHERE (c) > (1) ALLOW FILTERING;
--> error[invalid-restriction]: range of tuples

CREATE TABLE hits (k int PRIMARY KEY, n counter);
UPDATE hits SET n -= 1 2 WHERE k = 1;
--                     ^ error[syntax-error]
ALTER TABLE hits DROP n;
ALTER TABLE hits RENAME k TO id;
INSERT INTO hits (id) VALUES (1);
--> error[invalid-counter-write]
SELECT k FROM t WHERE k = 1 AND c = (1000 + 3) * 2;
