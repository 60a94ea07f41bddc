CREATE TABLE t (k int PRIMARY KEY, v text);
SELECT v FROM t WHERE k = 1;

 v
------
 it's

(1 rows)
cqlsh> SELECT k, v FROM t WHERE k = 1;

 k | v
---+------------
 1 | select one

InvalidRequest: code=2200 [Invalid query] message="a; b"
cqlsh> SELECT nope FROM t WHERE k = 1;
--> error[unknown-column]
