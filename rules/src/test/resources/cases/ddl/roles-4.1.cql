-- target: cassandra-4.1
GRANT UNMASK ON t TO r;
--    ^^^^^^ error[unsupported-by-target]
