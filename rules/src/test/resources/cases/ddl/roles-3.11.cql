-- target: cassandra-3.11
CREATE ROLE r WITH ACCESS TO ALL DATACENTERS;
--                 ^^^^^^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
