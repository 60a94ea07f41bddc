-- The second query may use any table.
CREATE TABLE a (k int PRIMARY KEY);
CREATE TABLE b (k int PRIMARY KEY);
SELECT k FROM a WHERE k = ?;
SELECT k FROM ${table} WHERE k = ?;
