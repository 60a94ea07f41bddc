-- file: start/bootstrap.cql
CREATE KEYSPACE k WITH replication = {'class': 'NetworkTopologyStrategy', 'dc1': 3};
-- file: common/2020-01-01-create.cql
CREATE TABLE a (k int PRIMARY KEY);
-- file: dev/2020-02-01-add.cql
ALTER TABLE a ADD x int;
-- file: common/2020-03-01-fill.cql
INSERT INTO a (k, x) VALUES (1, 1);
INSERT INTO a (k, y) VALUES (1, 1);
--> error[unknown-column]
