CREATE TABLE idle (k int PRIMARY KEY);
--           ^^^^ note[unused-table]
CREATE TABLE written (k int PRIMARY KEY, v int);
CREATE MATERIALIZED VIEW idle_view AS SELECT * FROM written WHERE v IS NOT NULL AND k IS NOT NULL PRIMARY KEY (v, k);
--> note[unused-table]
CREATE TABLE behind_view (k int PRIMARY KEY, v int);
CREATE MATERIALIZED VIEW by_v AS SELECT * FROM behind_view WHERE v IS NOT NULL AND k IS NOT NULL PRIMARY KEY (v, k);
INSERT INTO written (k) VALUES (?);
SELECT k FROM by_v WHERE v = ?;
