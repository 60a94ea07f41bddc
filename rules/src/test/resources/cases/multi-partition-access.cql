CREATE TABLE t (p int, q int, c int, v int, PRIMARY KEY ((p, q), c));
SELECT * FROM t WHERE p IN (1, 2, 3) AND q IN (1, 2);
--                    ^^^^^^^^^^^^^^ note[multi-partition-access]: 6 partitions (3 × 2)
SELECT * FROM t WHERE p IN ? AND q = 1;
--> note[multi-partition-access]: one partition for each value
UPDATE t SET v = 1 WHERE p IN (1, 2) AND q = 1 AND c = 1;
--> note[multi-partition-access]: This UPDATE touches 2 partitions
DELETE FROM t WHERE p = 1 AND q IN (?, ?);
--> note[multi-partition-access]: This DELETE touches 2 partitions
SELECT * FROM t WHERE p IN (1, 2, 3, 4, 5) AND q IN (1, 2, 3, 4);
--> note[multi-partition-access]: 20 partitions
SELECT * FROM t WHERE p IN (1, 2, 3, 4, 5, 6, 7) AND q IN (1, 2, 3);
--> warning[multi-partition-access]: 21 partitions
SELECT * FROM t;
--> note[multi-partition-access]: scans all of `t`
SELECT count(*) FROM t;
--> note[multi-partition-access]: scans all of `t`
CREATE TABLE beats (k int, at timestamp, trace uuid, PRIMARY KEY (k, at));
SELECT * FROM beats;
--> note[multi-partition-access]: scans all of `beats`

-- cqlint: rows-per-day=50
CREATE TABLE orders (site text, id timeuuid, buyer uuid, PRIMARY KEY (site, id));
SELECT * FROM orders;
--> warning[multi-partition-access]
CREATE INDEX ON orders (buyer);
SELECT * FROM orders WHERE buyer = ?;
--> warning[multi-partition-access]: the index of every node
CREATE TABLE teams (id uuid, created_at timestamp, PRIMARY KEY (id, created_at));
SELECT * FROM teams;
--> note[multi-partition-access]

-- One partition after all.
SELECT * FROM t WHERE p IN (1) AND q = 1;
SELECT * FROM t WHERE p IN (1, 1) AND q = 1;
SELECT * FROM t WHERE p = 1 AND q = 1 AND c IN (1, 2, 3);

-- Deliberate.
SELECT * FROM t WHERE token(p, q) > ?;
--> note[multi-partition-access]: token range
SELECT DISTINCT p, q FROM t;
--> note[multi-partition-access]
SELECT * FROM t LIMIT 10;
--> note[multi-partition-access]
CREATE TABLE events (source text, bucket int, n int, PRIMARY KEY ((source, bucket), n));
SELECT * FROM events WHERE source = ? AND bucket IN (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20);
--> note[multi-partition-access]: 21 partitions
SELECT * FROM events WHERE source IN (?, ?, ?) AND bucket IN (0, 1, 2, 3, 4, 5, 6);
--> warning[multi-partition-access]: 21 partitions

-- A filtered scan has one finding.
SELECT * FROM t WHERE v = 1 ALLOW FILTERING;
--> warning[non-key-filtering]: a scan

CREATE INDEX ON t (v);
SELECT * FROM t WHERE v = 1;
--> note[multi-partition-access]: the index of every node
CREATE INDEX ON beats (trace);
SELECT * FROM beats WHERE trace = ?;
--> note[multi-partition-access]: the index of every node
SELECT * FROM t WHERE p = 1 AND q = 1 AND v = 1;
CREATE TABLE tickets (desk text, ticket_id uuid, email text, PRIMARY KEY (desk, ticket_id));
CREATE INDEX ON tickets (ticket_id);
CREATE INDEX ON tickets (email);
SELECT * FROM tickets WHERE ticket_id = ?;
--> warning[multi-partition-access]: the index of every node
SELECT * FROM tickets WHERE email = ?;
--> warning[multi-partition-access]: the index of every node
CREATE TABLE members (id uuid PRIMARY KEY, email text);
CREATE INDEX ON members (email) USING 'sai';
SELECT id FROM members WHERE email = ?;
--> note[multi-partition-access]: the index of every node

CREATE TABLE docs (id int PRIMARY KEY, e vector<float, 2>);
CREATE INDEX ON docs (e) USING 'sai';
SELECT id FROM docs ORDER BY e ANN OF [0.1, 0.2] LIMIT 3;
SELECT * FROM system.local;
