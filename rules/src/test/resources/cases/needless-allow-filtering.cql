CREATE TABLE t (k int, c int, v int, w int, PRIMARY KEY (k, c));
CREATE INDEX ON t (w);
SELECT * FROM t WHERE k = 1 AND c > 2 ALLOW FILTERING;
--                                    ^^^^^^^^^^^^^^^ note[needless-allow-filtering]
SELECT * FROM t ALLOW FILTERING;
--> note[needless-allow-filtering]
SELECT * FROM t WHERE w = 1 ALLOW FILTERING;
--> note[needless-allow-filtering]

SELECT * FROM t WHERE k = 1 AND v = 2 ALLOW FILTERING;
--> note[non-key-filtering]
SELECT * FROM t WHERE k = 1 AND ${more} ALLOW FILTERING;
SELECT * FROM t WHERE k = ${k} ALLOW FILTERING;
SELECT * FROM elsewhere.unknown WHERE k = 1 ALLOW FILTERING;
