-- target: cassandra-4.1
CREATE TABLE t (k int PRIMARY KEY);
ALTER TABLE t WITH incremental_backups = false;
--                 ^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH compaction = {'class': 'DateTieredCompactionStrategy', 'base_time_seconds': 60, 'min_threshold': 3};
ALTER TABLE t WITH compaction = {'class': 'DateTieredCompactionStrategy', 'bucket_low': 0.1};
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'sstable_size_in_mb': 90000};
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'fanout_size': 50};
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'scaling_parameters': 'T4, L10,N,-2'};
--                                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH compression = {'sstable_compression': ''};
ALTER TABLE t WITH compression = {'sstable_compression': '', 'chunk_length_kb': 64};
ALTER TABLE t WITH compression = {'sstable_compression': 'LZ4Compressor', 'chunk_length_kb': 64};
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'crc_check_chance': 0.5};
