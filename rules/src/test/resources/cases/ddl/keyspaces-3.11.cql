-- target: cassandra-3.11
CREATE KEYSPACE k417 WITH replication = {'class': 'OldNetworkTopologyStrategy', 'replication_factor': 1};
CREATE KEYSPACE k421 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': '3/0'};
--                                                                                        ^^^^^ error[invalid-replication]
CREATE KEYSPACE k424 WITH replication = {'class': 'NetworkTopologyStrategy'};
CREATE KEYSPACE k425 WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3};
--                                                                           ^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
CREATE KEYSPACE k428 WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 0};
CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
CREATE KEYSPACE IF NOT EXISTS shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
CREATE KEYSPACE k439 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND durable_writes = 'maybe';
CREATE KEYSPACE IF NOT EXISTS shop WITH replication = {'class': 'Nope'};
--                                                              ^^^^^^ error[invalid-replication]
ALTER KEYSPACE shop WITH durable_writes = false;
ALTER KEYSPACE shop WITH replication = {};
ALTER KEYSPACE system_traces WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
CREATE TYPE shop.address (street text);
CREATE TABLE shop.t (k int PRIMARY KEY, v frozen<address>);
DROP KEYSPACE IF EXISTS "a-b";
DROP KEYSPACE shop;
DROP KEYSPACE IF EXISTS shop;
CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
CREATE TYPE shop.address (street text);
