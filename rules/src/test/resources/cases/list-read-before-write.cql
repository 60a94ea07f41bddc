CREATE TABLE t (k int PRIMARY KEY, l list<int>, m map<int, int>, s set<int>);
UPDATE t SET l[0] = 1 WHERE k = 1;
--           ^^^^^^^^ note[list-read-before-write]: Setting an element of `l` by index
UPDATE t SET l = l - [1] WHERE k = 1;
--> note[list-read-before-write]: by value
DELETE l[0] FROM t WHERE k = 1;
--> note[list-read-before-write]: Removing from `l` by index

UPDATE t SET l = l + [1], m[0] = 1, s = s - {1} WHERE k = 1;
UPDATE t SET l = [1] + l WHERE k = 1;
DELETE l, m[0] FROM t WHERE k = 1;
