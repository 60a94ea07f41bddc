-- target: cassandra-4.0
CREATE TABLE t (k int PRIMARY KEY);
ALTER TABLE t WITH memtable = 'default';
--                 ^^^^^^^^ error[unsupported-by-target]
