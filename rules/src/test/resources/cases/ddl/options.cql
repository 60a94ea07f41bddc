CREATE TABLE t (k int PRIMARY KEY);
ALTER TABLE t WITH bloom_filter_fp_chance = 0;
--                                          ^ error[invalid-option]
ALTER TABLE t WITH bloom_filter_fp_chance = 0.0000671;
--                                          ^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH bloom_filter_fp_chance = 0.00007;
ALTER TABLE t WITH bloom_filter_fp_chance = 1;
ALTER TABLE t WITH bloom_filter_fp_chance = '1.1';
--                                          ^^^^^ error[invalid-option]
ALTER TABLE t WITH crc_check_chance = 2;
--                                    ^ error[invalid-option]
ALTER TABLE t WITH crc_check_chance = NaN;
ALTER TABLE t WITH comment = 5;
ALTER TABLE t WITH comment = {};
--                           ^^ error[invalid-option]
ALTER TABLE t WITH comment = all;
ALTER TABLE t WITH comment = text;
ALTER TABLE t WITH comment = hello;
--                           ^^^^^ error[syntax-error]
ALTER TABLE t WITH comment = null;
--                           ^^^^ error[syntax-error]
ALTER TABLE t WITH default_time_to_live = 630720001;
--                                        ^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH default_time_to_live = -1;
--                                        ^^ error[invalid-option]
ALTER TABLE t WITH default_time_to_live = '60';
ALTER TABLE t WITH gc_grace_seconds = 1.0;
--                                    ^^^ error[invalid-option]
ALTER TABLE t WITH gc_grace_seconds = 2147483648;
--                                    ^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH gc_grace_second = 1;
--                 ^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH "Comment" = 'x';
--                 ^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH comment = 'a' AND comment = 'b';
--                                   ^^^^^^^ error[invalid-option]
ALTER TABLE t WITH min_index_interval = 0;
--                                      ^ error[invalid-option]
ALTER TABLE t WITH min_index_interval = 4096;
--                 ^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH max_index_interval = 64;
--                 ^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH min_index_interval = 1 AND max_index_interval = 1;
ALTER TABLE t WITH memtable_flush_period_in_ms = -1;
--                                               ^^ error[invalid-option]
ALTER TABLE t WITH cdc = 'maybe';
--                       ^^^^^^^ error[invalid-option]
ALTER TABLE t WITH cdc = 'NO';
ALTER TABLE t WITH cdc = {'enabled': true};
--                       ^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH extensions = {};
ALTER TABLE t WITH extensions = 1;
ALTER TABLE t WITH memtable = 'default';
ALTER TABLE t WITH memtable = {};
--                            ^^ error[invalid-option]
ALTER TABLE t WITH allow_auto_snapshot = 2;
--                                       ^ error[invalid-option]
ALTER TABLE t WITH incremental_backups = false;
ALTER TABLE t WITH read_repair = 'none';
ALTER TABLE t WITH read_repair = 'async';
--                               ^^^^^^^ error[invalid-option]
ALTER TABLE t WITH read_repair_chance = 0.1;
--                 ^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH dclocal_read_repair_chance = 2;
--                 ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH index_interval = 128;
--                 ^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH replicate_on_write = 'true';
--                 ^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH nodesync = {'enabled': 'true'};
--                 ^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH tombstone_gc = {'mode': 'repair'};
--                 ^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH additional_write_policy = '99p';
ALTER TABLE t WITH caching = 'KEYS_ONLY';
--                           ^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH caching = {};
ALTER TABLE t WITH caching = {'keys': 'some'};
--                                    ^^^^^^ error[invalid-option]
ALTER TABLE t WITH caching = {'keys': 'all', 'rows_per_partition': 10};
ALTER TABLE t WITH caching = {'rows_per_partition': -1};
--                                                  ^^ error[invalid-option]
ALTER TABLE t WITH caching = {'rows': 'ALL'};
--                            ^^^^^^ error[invalid-option]
ALTER TABLE t WITH caching = {'keys': 'ALL', 'keys': 'NONE'};
--                                           ^^^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {};
--                              ^^ error[invalid-option]
ALTER TABLE t WITH compaction = 'LeveledCompactionStrategy';
--                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH compression = {};
ALTER TABLE t WITH compression = '';
--                               ^^ error[invalid-option]
ALTER TABLE t WITH speculative_retry = '99p';
ALTER TABLE t WITH speculative_retry = '99.9PERCENTILE';
ALTER TABLE t WITH speculative_retry = '100p';
--                                     ^^^^^^ error[invalid-option]
ALTER TABLE t WITH speculative_retry = '100percentile';
--                                     ^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH speculative_retry = '0p';
--                                     ^^^^ error[invalid-option]
ALTER TABLE t WITH speculative_retry = '10ms';
ALTER TABLE t WITH speculative_retry = '1.5ms';
ALTER TABLE t WITH speculative_retry = '-1ms';
--                                     ^^^^^^ error[invalid-option]
ALTER TABLE t WITH speculative_retry = '10s';
--                                     ^^^^^ error[invalid-option]
ALTER TABLE t WITH speculative_retry = 'never';
ALTER TABLE t WITH speculative_retry = 'none';
ALTER TABLE t WITH speculative_retry = 'ALWAYS';
ALTER TABLE t WITH speculative_retry = 'MIN(99p,50ms)';
ALTER TABLE t WITH speculative_retry = 'max(5ms , 90percentile)';
ALTER TABLE t WITH speculative_retry = 'MIN(99p,98p)';
--                                     ^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH speculative_retry = '1.2.3ms';
--                                     ^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'Leveled'};
--                                        ^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'leveledCompactionStrategy'};
--                                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'org.apache.cassandra.db.compaction.Nope'};
--                                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'IncrementalCompactionStrategy'};
--                                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH compaction = {'class': 'DateTieredCompactionStrategy', 'base_time_seconds': 60, 'min_threshold': 3};
--                                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH compaction = {'class': 'DateTieredCompactionStrategy', 'bucket_low': 0.1};
--                                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_threshold': 1};
--                                                                                         ^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_threshold': 33};
--                                                                                         ^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'max_threshold': 3};
--                                                                                         ^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_threshold': 2, 'max_threshold': 2};
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'bucket_low': 1.5};
--                                                                                      ^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'bucket_high': 'x'};
--                                                                                       ^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_sstable_size': -1};
--                                                                                            ^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'enabled': 'no'};
--                                                                                   ^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'tombstone_threshold': 2};
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'tombstone_threshold': -0.1};
--                                                                                               ^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'provide_overlapping_tombstones': 'row'};
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'provide_overlapping_tombstones': 'all'};
--                                                                                                          ^^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'only_purge_repaired_tombstones': 'x'};
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'sstable_size_in_mb': 160};
--                                                                        ^^^^^^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'cold_reads_to_omit': 0.05};
--                                                                        ^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'log_all': true};
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'sstable_size_in_mb': 0};
--                                                                                           ^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'sstable_size_in_mb': 90000};
--                                                                                           ^^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'fanout_size': 50};
--                                                                                    ^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'fanout_size': 20};
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'min_threshold': 4, 'max_threshold': 32};
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'min_threshold': 1};
--                                                                                      ^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'bucket_low': 0.4};
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'single_sstable_uplevel': true};
ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': 'days'};
--                                                                                                  ^^^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': 'HOURS', 'compaction_window_size': 6};
ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_size': 0};
--                                                                                                  ^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'timestamp_resolution': 'DAYS'};
--                                                                                                ^^^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'unsafe_aggressive_sstable_expiration': false};
ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'expired_sstable_check_frequency_seconds': -1};
--                                                                                                                   ^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'min_sstable_size': 5};
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'scaling_parameters': 'T4, L10,N,-2'};
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'scaling_parameters': 'T1'};
--                                                                                           ^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'scaling_parameters': 't4'};
--                                                                                           ^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'min_threshold': 4};
--                                                                     ^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': '1GiB'};
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': '1MB'};
--                                                                                            ^^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': 1000};
--                                                                                            ^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': '10MiB'};
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'min_sstable_size': '800MiB'};
--                                                                                         ^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'min_sstable_size': '0B'};
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'sstable_growth': '50%'};
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'sstable_growth': 2};
--                                                                                       ^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'base_shard_count': 0};
--                                                                                         ^ error[invalid-option]
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'overlap_inclusion_method': 'single'};
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'flush_size_override': '1KiB'};
--                                                                                            ^^^^^^ error[invalid-option]
ALTER TABLE t WITH compression = {'enabled': false};
ALTER TABLE t WITH compression = {'enabled': 'nope'};
ALTER TABLE t WITH compression = {'enabled': true};
--                               ^^^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH compression = {'enabled': false, 'class': 'LZ4Compressor'};
--                                                  ^^^^^^^ error[invalid-option]
ALTER TABLE t WITH compression = {'chunk_length_in_kb': 16};
--                               ^^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH compression = {'class': ''};
--                                         ^^ error[invalid-option]
ALTER TABLE t WITH compression = {'class': 'LZ4'};
--                                         ^^^^^ error[invalid-option]
ALTER TABLE t WITH compression = {'class': 'ZstdCompressor', 'compression_level': 22};
ALTER TABLE t WITH compression = {'class': 'ZstdCompressor', 'compression_level': 23};
--                                                                                ^^ error[invalid-option]
ALTER TABLE t WITH compression = {'class': 'NoopCompressor'};
ALTER TABLE t WITH compression = {'class': 'SnappyCompressor', 'compression_level': 3};
--                                                             ^^^^^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH compression = {'sstable_compression': ''};
--                                ^^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH compression = {'sstable_compression': '', 'chunk_length_kb': 64};
--                                ^^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
--                                                           ^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH compression = {'sstable_compression': 'LZ4Compressor', 'chunk_length_kb': 64};
--                                ^^^^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
--                                                                        ^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH compression = {'crc_check_chance': 0.5};
--                               ^^^^^^^^^^^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'chunk_length_in_kb': 3};
--                                                                                ^ error[invalid-option]
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'chunk_length_in_kb': 0};
--                                                                                ^ error[invalid-option]
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'chunk_length_in_kb': 2097152};
--                                                                                ^^^^^^^ error[invalid-option]
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'sstable_compression': 'LZ4Compressor'};
--                                                          ^^^^^^^^^^^^^^^^^^^^^ error[invalid-option]
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'crc_check_chance': 0.5};
--                                                          ^^^^^^^^^^^^^^^^^^ error[unsupported-by-target]
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'min_compress_ratio': 0.5};
--                                                                                ^^^ error[invalid-option]
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'min_compress_ratio': 0};
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'min_compress_ratio': 1.1};
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'lz4_compressor_type': 'HIGH'};
--                                                                                 ^^^^^^ error[invalid-option]
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'lz4_compressor_type': 'high', 'lz4_high_compressor_level': 17};
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'lz4_high_compressor_level': 18};
--                                                                                       ^^ error[invalid-option]
CREATE TABLE t408 (k int PRIMARY KEY) WITH id = 'x';
--                                              ^^^ error[invalid-option]
CREATE TABLE t409 (k int PRIMARY KEY) WITH id = 5a1c395e-b41f-11e5-9f22-ba0be0483c19;
