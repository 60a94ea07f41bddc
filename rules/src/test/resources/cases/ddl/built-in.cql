SELECT release_version FROM system.local;
SELECT * FROM system.peers_v2;
SELECT broadcast_port FROM system.local;
SELECT * FROM system.locl;
--            ^^^^^^^^^^^ error[unknown-table]
SELECT * FROM system.schema_keyspaces;
--            ^^^^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
SELECT * FROM system.hints;
--            ^^^^^^^^^^^^ error[unsupported-by-target]
SELECT tokens FROM system.local WHERE key = 1;
--                                          ^ error[type-mismatch]
SELECT * FROM system_schema.columns WHERE keyspace_name = 'a' AND table_name = 'b';
SELECT * FROM system_schema.tables WHERE table_name = 'b';
--                                       ^^^^^^^^^^^^^^^^ error[non-key-filtering]
SELECT * FROM system_auth.roles WHERE role = 'a';
SELECT * FROM system_views.settings WHERE value = 'a';
SELECT * FROM system_virtual_schema.tables;
SELECT * FROM system."IndexInfo";
DELETE FROM system.peers WHERE peer = '127.0.0.9';
UPDATE system_views.settings SET value = 'a' WHERE name = 'b';
--     ^^^^^^^^^^^^^^^^^^^^^ error[built-in-keyspace]
USE system_schema;
SELECT * FROM keyspaces;
