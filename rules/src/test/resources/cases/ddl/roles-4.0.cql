-- target: cassandra-4.0
GRANT SELECT, EXECUTE ON t TO r;
--    ^^^^^^^^^^^^^^^ error[unsupported-by-target]
GRANT CREATE ON ALL TABLES IN KEYSPACE k TO r;
--              ^^^^^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
