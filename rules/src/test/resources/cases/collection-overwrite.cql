CREATE TABLE t (k int PRIMARY KEY, m map<int, int>, s set<int>, l list<int>, f frozen<set<int>>, v int);
UPDATE t SET v = 1, m = {1: 2} WHERE k = 1;
--                  ^^^^^^^^^^ note[collection-overwrite]: `m = m + …`, or declare it as `frozen<map<int, int>>`
UPDATE t SET l = ? WHERE k = 1;
--> note[collection-overwrite]

UPDATE t SET m = m + {1: 2}, s = s - {1}, l = [1] + l WHERE k = 1;
UPDATE t SET m[1] = 2, f = {1} WHERE k = 1;
UPDATE t SET s = {}, l = [], m = null WHERE k = 1;
UPDATE t SET s = ${change} WHERE k = 1;
INSERT INTO t (k, s) VALUES (1, {1});
