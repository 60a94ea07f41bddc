-- target: cassandra-4.0
CREATE KEYSPACE k413 WITH replication = {'class': 'SimpleStrategy'};
--                                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-replication]
CREATE KEYSPACE k424 WITH replication = {'class': 'NetworkTopologyStrategy'};
--                                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-replication]
CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
CREATE KEYSPACE IF NOT EXISTS shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
CREATE KEYSPACE IF NOT EXISTS shop WITH replication = {'class': 'Nope'};
ALTER KEYSPACE shop WITH durable_writes = false;
ALTER KEYSPACE shop WITH replication = {};
ALTER KEYSPACE shop WITH replication = {'class': 'SimpleStrategy'};
--                                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-replication]
ALTER KEYSPACE system_traces WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
CREATE TYPE shop.address (street text);
CREATE TABLE shop.t (k int PRIMARY KEY, v frozen<address>);
DROP KEYSPACE shop;
DROP KEYSPACE IF EXISTS shop;
CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
CREATE TYPE shop.address (street text);
