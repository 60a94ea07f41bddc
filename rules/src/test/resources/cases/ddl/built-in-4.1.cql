-- target: cassandra-4.1
SELECT * FROM system_views.settings WHERE value = 'a';
--                                        ^^^^^^^^^^^ error[non-key-filtering]
DELETE FROM system.peers WHERE peer = '127.0.0.9';
USE system_schema;
