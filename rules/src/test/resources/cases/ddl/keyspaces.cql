CREATE KEYSPACE k410 WITH replication = {};
--                                      ^^ error[invalid-replication]
CREATE KEYSPACE k411 WITH replication = 'SimpleStrategy';
--                                      ^^^^^^^^^^^^^^^^ error[invalid-option]
CREATE KEYSPACE k412 WITH replication = {'replication_factor': 1};
--                                      ^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-replication]
CREATE KEYSPACE k413 WITH replication = {'class': 'SimpleStrategy'};
CREATE KEYSPACE k414 WITH replication = {'class': 'Simple'};
--                                                ^^^^^^^^ error[invalid-replication]
CREATE KEYSPACE k415 WITH replication = {'class': 'LocalStrategy'};
--                                                ^^^^^^^^^^^^^^^ error[invalid-replication]
CREATE KEYSPACE k416 WITH replication = {'class': 'EverywhereStrategy'};
--                                                ^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
CREATE KEYSPACE k417 WITH replication = {'class': 'OldNetworkTopologyStrategy', 'replication_factor': 1};
--                                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
CREATE KEYSPACE k418 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 0};
CREATE KEYSPACE k419 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': -1};
--                                                                                        ^^ error[invalid-replication]
CREATE KEYSPACE k420 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 'x'};
--                                                                                        ^^^ error[invalid-replication]
CREATE KEYSPACE k421 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': '3/0'};
CREATE KEYSPACE k422 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': '3/3'};
--                                                                                        ^^^^^ error[invalid-replication]
CREATE KEYSPACE k423 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1, 'dc1': 1};
--                                                                                           ^^^^^ error[invalid-replication]
CREATE KEYSPACE k424 WITH replication = {'class': 'NetworkTopologyStrategy'};
CREATE KEYSPACE k425 WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3};
CREATE KEYSPACE k426 WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 0};
--                                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-replication]
CREATE KEYSPACE k427 WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 'x'};
--                                                                                                 ^^^ error[invalid-replication]
CREATE KEYSPACE k428 WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 0};
--                                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-replication]
CREATE KEYSPACE k429 WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 1.5};
--                                                                                          ^^^ error[invalid-replication]
CREATE KEYSPACE k430 WITH replication = {'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '3'};
CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--              ^^^^ error[duplicate-definition]
CREATE KEYSPACE IF NOT EXISTS shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
CREATE KEYSPACE "a-b" WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--              ^^^^^ error[invalid-name]
CREATE KEYSPACE kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-name]
CREATE KEYSPACE system WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--              ^^^^^^ error[built-in-keyspace]
CREATE KEYSPACE IF NOT EXISTS system WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--                            ^^^^^^ error[built-in-keyspace]
CREATE KEYSPACE k438 WITH durable_writes = true;
--              ^^^^ error[invalid-replication]
CREATE KEYSPACE k439 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND durable_writes = 'maybe';
--                                                                                                                ^^^^^^^ error[invalid-option]
CREATE KEYSPACE k440 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND comment = 'x';
--                                                                                               ^^^^^^^ error[invalid-option]
CREATE KEYSPACE IF NOT EXISTS shop WITH replication = {'class': 'Nope'};
CREATE KEYSPACE IF NOT EXISTS shop WITH durable_writes = true;
--                            ^^^^ error[invalid-replication]
ALTER KEYSPACE shop WITH durable_writes = false;
ALTER KEYSPACE shop WITH replication = {};
ALTER KEYSPACE shop WITH replication = {'replication_factor': 2};
--                                     ^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-replication]
ALTER KEYSPACE shop WITH replication = {'class': 'SimpleStrategy'};
ALTER KEYSPACE system WITH durable_writes = false;
--             ^^^^^^ error[built-in-keyspace]
ALTER KEYSPACE system_traces WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
ALTER KEYSPACE IF EXISTS nope WITH nope = 1;
--                                 ^^^^ error[invalid-option]
CREATE TYPE shop.address (street text);
CREATE TABLE shop.t (k int PRIMARY KEY, v frozen<address>);
DROP KEYSPACE system;
--            ^^^^^^ error[built-in-keyspace]
DROP KEYSPACE IF EXISTS "a-b";
--                      ^^^^^ error[invalid-name]
DROP KEYSPACE shop;
DROP KEYSPACE shop;
--            ^^^^ error[unknown-object]
DROP KEYSPACE IF EXISTS shop;
USE shop;
--  ^^^^ error[unknown-object]
CREATE TABLE shop.u (k int PRIMARY KEY);
--           ^^^^^^ error[unknown-object]
SELECT * FROM shop.t;
--            ^^^^^^ error[unknown-table]
CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
CREATE TABLE shop.t (k int PRIMARY KEY, v frozen<address>);
--                                               ^^^^^^^ error[unknown-object]
CREATE TYPE shop.address (street text);
