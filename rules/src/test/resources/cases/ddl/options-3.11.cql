-- target: cassandra-3.11
CREATE TABLE t (k int PRIMARY KEY);
ALTER TABLE t WITH cdc = 'maybe';
ALTER TABLE t WITH read_repair = 'none';
--                 ^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH read_repair_chance = 0.1;
ALTER TABLE t WITH additional_write_policy = '99p';
--                 ^^^^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH speculative_retry = '99p';
--                                     ^^^^^ error[invalid-option]
ALTER TABLE t WITH speculative_retry = '100percentile';
ALTER TABLE t WITH speculative_retry = '-1ms';
ALTER TABLE t WITH speculative_retry = 'never';
--                                     ^^^^^^^ error[invalid-option]
ALTER TABLE t WITH speculative_retry = 'MIN(99p,50ms)';
--                                     ^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH speculative_retry = 'max(5ms , 90percentile)';
--                                     ^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'min_threshold': 4, 'max_threshold': 32};
--                                                                     ^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'single_sstable_uplevel': true};
--                                                                     ^^^^^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH compression = {'class': 'ZstdCompressor', 'compression_level': 22};
--                                         ^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH compression = {'class': 'NoopCompressor'};
--                                         ^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'min_compress_ratio': 0};
--                                                          ^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'min_compress_ratio': 1.1};
--                                                          ^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
