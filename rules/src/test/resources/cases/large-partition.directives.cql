CREATE TABLE photos (
--> warning[large-partition]: 200 rows × 1,000,012 bytes a row + 16 bytes a partition = 200 MB (rows: at most 200 values of `position` (stated))
  album uuid,
  position int, -- cqlint: distinct=200
  -- cqlint: avg-bytes=1_000_000
  image blob,
  PRIMARY KEY (album, position)
);

-- Each element of a collection is a cell, unless it is frozen.
CREATE TABLE tagged (
--> note[large-partition]: 1 row × 150,000 cells a row
  k int PRIMARY KEY,
  tags set<int> -- cqlint: elements=150_000
);
CREATE TABLE tagged_frozen (
  k int PRIMARY KEY,
  tags frozen<set<int>> -- cqlint: elements=150_000
);

-- So is each field of a user type.
CREATE TYPE point (x double, y double, z double);
CREATE TABLE track (
--> note[large-partition]: 40,000 rows × 4 cells a row
  -- cqlint: rows-per-partition=40_000
  k int, n int, loose point, packed frozen<point>, PRIMARY KEY (k, n)
);

-- A size that is a default is named.
-- cqlint: rows-per-partition=5,000,000
CREATE TABLE notes (k int, n int, body text, PRIMARY KEY (k, n));
--> warning[large-partition]: taking 32 bytes for `body`

-- A later statement can restate a figure.
-- cqlint: rows-per-partition=90_000_000
CREATE TABLE restated (k int, n int, v int, PRIMARY KEY (k, n));
-- cqlint: rows-per-partition=10
ALTER TABLE restated ADD w int;

-- cqlint: rows-per-partiton=10
--         ^^^^^^^^^^^^^^^^^^^^ warning[invalid-directive]: did you mean `rows-per-partition`?
CREATE TABLE misspelt (k int, n int, PRIMARY KEY (k, n));
