CREATE TABLE t (k int PRIMARY KEY, a int);
CREATE INDEX ON t (a);
SELECT a FROM t WHERE ${anything};
