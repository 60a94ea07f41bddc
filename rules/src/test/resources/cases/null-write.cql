CREATE TABLE t (k int PRIMARY KEY, a text, b text);
INSERT INTO t (k, a, b) VALUES (1, null, NULL);
--                                 ^^^^ note[null-write]: writes 2 tombstones
UPDATE t SET a = 'x', b = null WHERE k = 1;
--> note[null-write]: This UPDATE writes 1 tombstone

INSERT INTO t (k, a, b) VALUES (1, 'null', ?);
UPDATE t SET a = 'x' WHERE k = 1 IF a = null;
DELETE a FROM t WHERE k = 1;
