CREATE TABLE t (k int, c int, s text STATIC, v text, n int, laps list<int>, cold frozen<set<int>>, PRIMARY KEY (k, c));
CREATE TABLE hits (k int PRIMARY KEY, total counter);

INSERT INTO t (k, s) VALUES (1, 'a');
UPDATE t SET laps = [0] + laps, laps[1] = 2 WHERE k IN (1, 2) AND c = 1;
UPDATE t SET n = n + 1 WHERE k = 1 AND c = 1 IF v IN ('a', null) AND laps[0] > 1;
UPDATE hits SET total = total -1 WHERE k = 1;
DELETE FROM t WHERE k = 1 AND c > 5;
DELETE s FROM t WHERE k = 1 IF s = 'a';

INSERT INTO t (k, v) VALUES (1, 'a');
--> error[incomplete-key]: give a value for `c`
INSERT INTO t (k, c) VALUES (1, 2, 3);
--                                 ^ error[invalid-assignment]: 2 columns
UPDATE t SET v = 'a' WHERE k = 1 AND c = 1 AND n = 1;
--                                             ^^^^^ error[non-key-filtering]: a write cannot search
UPDATE t SET v = 'a' WHERE k = 1 AND c > 1;
--> error[invalid-restriction]: only = and IN
UPDATE t SET c = 2 WHERE k = 1 AND c = 1;
--> error[invalid-assignment]: cannot change
UPDATE t SET cold = cold + {1} WHERE k = 1 AND c = 1;
--> error[invalid-assignment]: frozen
UPDATE t SET laps = [], laps[0] = 1 WHERE k = 1 AND c = 1;
--> error[invalid-assignment]: set twice
UPDATE t SET v = 'a' WHERE k = 1 AND c IN (1, 2) IF EXISTS;
--> error[invalid-condition]: cannot use IN
UPDATE t USING TIMESTAMP 5 SET v = 'a' WHERE k = 1 AND c = 1 IF EXISTS;
--> error[invalid-write-option]
UPDATE hits USING TTL 5 SET total = total + 1 WHERE k = 1;
--> error[invalid-counter-write]: no TTL
DELETE v FROM t WHERE k = 1 AND c > 1;
--> error[incomplete-key]: rejects this DELETE
BEGIN BATCH UPDATE t SET v = 'a' WHERE k = 1 AND c = 1 IF EXISTS; DELETE FROM t WHERE k = 2; APPLY BATCH;
--> error[invalid-batch]: one partition
BEGIN BATCH DELETE FROM t WHERE k = 1 AND c = 1 IF EXISTS; INSERT INTO t (k, c) VALUES (1, 1) IF NOT EXISTS; APPLY BATCH;
--> error[invalid-batch]: both IF EXISTS and IF NOT EXISTS

-- The server lets these pass when they have nothing to write.
DELETE v FROM t WHERE k = 1 AND c >= ? AND c < ?;
--> error[incomplete-key]: fails unless its range is empty
UPDATE t USING TTL -1 SET v = 'a' WHERE k = 1 AND c = 1 IF EXISTS;
--> error[invalid-write-option]: fails unless its condition
