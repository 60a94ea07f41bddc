CREATE TABLE t (k int, c int, at timestamp, s text STATIC, v text, n int, tags set<text>, laps list<int>,
  PRIMARY KEY (k, c, at));

SELECT count(*), count(1), max(v), avg(n), sum(n * 2), CAST(n AS text), (int) 1, tags['a'..], - n FROM t WHERE k = 1;
SELECT c, floor(at, 1h), min(n) FROM t WHERE k = 1 GROUP BY c, floor(at, 1h) PER PARTITION LIMIT 2;
SELECT DISTINCT s FROM t WHERE k = 1;
SELECT token(k), writetime(tags), toJson(laps), collection_sum(laps) FROM t WHERE k = 1 AND (c, at) > (1, 0) AND c < 9;

SELECT upper(v) FROM t;
--     ^^^^^ error[invalid-function-call]: no function `upper`
SELECT sum(v) FROM t;
--> error[invalid-function-call]: `text`
SELECT n + ? FROM t;
--> error[invalid-function-call]: several forms
SELECT CAST(v AS int) FROM t;
--> error[invalid-function-call]: cast to `int`
SELECT * FROM t WHERE k = max(1);
--> error[invalid-function-call]: only be selected
SELECT 1 FROM t;
--> error[invalid-selector]: (int) 1
SELECT max(sum(n)) FROM t;
--         ^^^^^^ error[invalid-selector]: inside another
SELECT laps[0] FROM t;
--> error[invalid-selector]: set or a map
SELECT DISTINCT s FROM t;
--> error[invalid-distinct]: select `k` too
SELECT DISTINCT k FROM t WHERE k = 1 AND c = 1;
--> error[invalid-distinct]
SELECT * FROM t GROUP BY k, at;
--                          ^^ error[invalid-group-by]: `c` comes before
SELECT count(*) FROM t PER PARTITION LIMIT 1;
--> error[invalid-limit]
SELECT s FROM t WHERE k = 1 AND c = 1;
--> error[static-column-by-row]
SELECT * FROM t WHERE k = 1 AND c > 1 AND c >= 2;
--                                        ^^^^^^ error[invalid-restriction]: two lower bounds
SELECT * FROM t WHERE token(c) > 0;
--> error[invalid-restriction]: partition key
SELECT * FROM t WHERE k = null;
--> error[invalid-restriction]: null
SELECT * FROM t WHERE k = 1 AND v LIKE 'a%' ALLOW FILTERING;
--> error[invalid-restriction]: SASI
SELECT * FROM t WHERE k = 1 AND tags = {'a'} ALLOW FILTERING;
--> error[invalid-restriction]: frozen
SELECT nam, valu FROM t;
--     ^^^ error[unknown-column]
--          ^^^^ error[unknown-column]
