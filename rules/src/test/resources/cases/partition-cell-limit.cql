-- Exactly at the limit.
-- cqlint: rows-per-partition=500_000_000
CREATE TABLE at_limit (k int, c int, a int, b int, d int, e int, PRIMARY KEY (k, c));
--> warning[large-partition]: 500,000,000 rows × 52 bytes a row + 4 bytes a partition = 26 GB

-- One static cell more; `large-partition` and `unbounded-partition` then stay silent.
-- cqlint: rows-per-partition=500_000_000
CREATE TABLE over (k int, c timeuuid, a int, b int, d int, e int, s int STATIC, PRIMARY KEY (k, c));
--           ^^^^ error[partition-cell-limit]: 500,000,000 rows × 4 cells a row + 1 static cell = 2,000,000,001 cells (rows: stated by rows-per-partition)

-- A ceiling from the key alone is one level lower.
CREATE TABLE ceiling (k int, day date, hour int, minute int, second int, lane tinyint, v int, PRIMARY KEY (k, day, hour, minute, second, lane));
--> warning[partition-cell-limit]: at most 1,825 values of `day` × 24 values of `hour` × 60 values of `minute`

-- Figures beyond 64 bits.
-- cqlint: rows-per-partition=9_000_000_000_000_000_000
CREATE TABLE vast (k int, c int, a int, b int, PRIMARY KEY (k, c));
--> error[partition-cell-limit]: = 18,000,000,000,000,000,000 cells

-- Key columns are no cells, yet take bytes.
-- cqlint: rows-per-partition=3_000_000_000
CREATE TABLE keys_only (k int, c bigint, PRIMARY KEY (k, c));
--> warning[large-partition]: 3,000,000,000 rows × 8 bytes a row

-- A view is sized like a table.
CREATE TABLE base (k int, c int, g int, v int, PRIMARY KEY (k, c));
-- cqlint: rows-per-partition=3_000_000_000
CREATE MATERIALIZED VIEW by_g AS SELECT * FROM base WHERE g IS NOT NULL AND k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (g, k, c);
--> error[partition-cell-limit]: 3,000,000,000 rows × 1 cell a row

-- Without a clustering column a partition is one row, whatever is stated.
-- cqlint: rows-per-partition=3_000_000_000
CREATE TABLE single (k int PRIMARY KEY, v int);

-- Nothing is invented for a key without ranges.
CREATE TABLE open_ended (k int, c text, v int, PRIMARY KEY (k, c));
