-- target: keyspaces
CREATE KEYSPACE shop WITH replication = {'class': 'SingleRegionStrategy'} AND TAGS = {'team': 'web'};
CREATE TABLE shop.orders (id int PRIMARY KEY, state text)
  WITH CUSTOM_PROPERTIES = {'capacity_mode': {'throughput_mode': 'PAY_PER_REQUEST'}};
CREATE INDEX ON shop.orders (state);
--> error[unsupported-by-target]: it does not have secondary indexes
SELECT status FROM system_schema_mcs.tables;

CREATE TYPE shop.address (street text);
RESTORE TABLE shop.old_orders FROM TABLE shop.orders WITH restore_timestamp = '2024-01-01T00:00:00Z';
SELECT state FROM shop.old_orders WHERE id = 1;
SELECT total FROM shop.old_orders WHERE id = 1;
--     ^^^^^ error[unknown-column]
SELECT count(*) FROM shop.orders WHERE id = 1;
--     ^^^^^^^^ error[unsupported-by-target]: aggregate functions
DELETE FROM shop.orders WHERE id IN (1, 2);
--> error[unsupported-by-target]: IN in an UPDATE or a DELETE
TRUNCATE shop.orders;
--> error[unsupported-by-target]: TRUNCATE
ALTER TYPE shop.address ADD city text;
--> error[unsupported-by-target]: ALTER TYPE
GRANT SELECT ON shop.orders TO clerk;
--> error[unsupported-by-target]: roles and permissions
CREATE TABLE shop.waits (id int PRIMARY KEY, wait duration);
--> error[unsupported-by-target]: duration

CREATE TABLE shop.carts (id int, item text, n int, PRIMARY KEY (id, item));
INSERT INTO shop.carts (id, item) VALUES (1, 'pen') USING TTL 60;
--> warning[unsupported-by-target]: does not turn on TTL
ALTER TABLE shop.carts WITH CUSTOM_PROPERTIES = {'ttl': {'status': 'enabled'}};
INSERT INTO shop.carts (id, item) VALUES (1, 'pen') USING TTL 60;
INSERT INTO shop.carts (id, item) VALUES (1, 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx');
--> error[unsupported-by-target]: it allows 850 bytes in a row's clustering columns, and this has 851
BEGIN UNLOGGED BATCH
--> error[unsupported-by-target]: it allows 30 statements in an unlogged batch, and this has 31
  DELETE FROM shop.carts WHERE id = 0;
  DELETE FROM shop.carts WHERE id = 1;
  DELETE FROM shop.carts WHERE id = 2;
  DELETE FROM shop.carts WHERE id = 3;
  DELETE FROM shop.carts WHERE id = 4;
  DELETE FROM shop.carts WHERE id = 5;
  DELETE FROM shop.carts WHERE id = 6;
  DELETE FROM shop.carts WHERE id = 7;
  DELETE FROM shop.carts WHERE id = 8;
  DELETE FROM shop.carts WHERE id = 9;
  DELETE FROM shop.carts WHERE id = 10;
  DELETE FROM shop.carts WHERE id = 11;
  DELETE FROM shop.carts WHERE id = 12;
  DELETE FROM shop.carts WHERE id = 13;
  DELETE FROM shop.carts WHERE id = 14;
  DELETE FROM shop.carts WHERE id = 15;
  DELETE FROM shop.carts WHERE id = 16;
  DELETE FROM shop.carts WHERE id = 17;
  DELETE FROM shop.carts WHERE id = 18;
  DELETE FROM shop.carts WHERE id = 19;
  DELETE FROM shop.carts WHERE id = 20;
  DELETE FROM shop.carts WHERE id = 21;
  DELETE FROM shop.carts WHERE id = 22;
  DELETE FROM shop.carts WHERE id = 23;
  DELETE FROM shop.carts WHERE id = 24;
  DELETE FROM shop.carts WHERE id = 25;
  DELETE FROM shop.carts WHERE id = 26;
  DELETE FROM shop.carts WHERE id = 27;
  DELETE FROM shop.carts WHERE id = 28;
  DELETE FROM shop.carts WHERE id = 29;
  DELETE FROM shop.carts WHERE id = 30;
APPLY BATCH;
