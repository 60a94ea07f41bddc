-- target: cassandra-3.11
SELECT * FROM system.peers_v2;
--            ^^^^^^^^^^^^^^^ error[unsupported-by-target]
SELECT broadcast_port FROM system.local;
--     ^^^^^^^^^^^^^^ error[unknown-column]
SELECT * FROM system.hints;
SELECT * FROM system_virtual_schema.tables;
--            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
DELETE FROM system.peers WHERE peer = '127.0.0.9';
USE system_schema;
