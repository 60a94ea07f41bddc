package io.cqlint.conformance.generator;

import io.cqlint.analysis.target.Release;
import java.util.ArrayList;
import java.util.List;

/** The WITH clauses of tables, views and keyspaces. */
final class RandomOptions {
    /** Each line: the release that has the option, its name, valid values, and after a tilde doubtful ones. */
    private static final List<String[]> TABLE_OPTIONS =
            """
            V3_11 comment 'text'|''|$$x$$ ~ 1|true|{}|null|word
            V3_11 gc_grace_seconds 0|3600|864000|'60' ~ -1|1.5|'a'|2147483648|{}|true|1d
            V3_11 default_time_to_live 0|86400 ~ -1|630720000|630720001|'x'|1.0
            V3_11 bloom_filter_fp_chance 0.01|0.1|1|1.0|'0.5' ~ 0|1.1|-0.1|0.00000001|'a'|NaN
            V3_11 crc_check_chance 0|0.5|1.0 ~ 2|-1|'a'
            V3_11 min_index_interval 64|128 ~ 0|4096|-1|1.5
            V3_11 max_index_interval 2048|4096 ~ 1|127|0
            V3_11 memtable_flush_period_in_ms 0|3600000 ~ -1|1|'a'
            V3_11 speculative_retry 'NONE'|'ALWAYS'|'99PERCENTILE'|'50ms'|'99.5percentile' ~ '99p'|'NEVER'|'101PERCENTILE'|'MIN(99p,50ms)'|'MAX(1ms,2ms)'|'soon'|50|''|'-1ms'|'0p'|'100p'|ALWAYS|'1.5ms'
            V3_11 caching {'keys': 'ALL'}|{'keys': 'NONE', 'rows_per_partition': 10}|{'rows_per_partition': 'all'}|{} ~ 'ALL'|'KEYS_ONLY'|{'keys': 'SOME'}|{'rows': 1}|{'rows_per_partition': -1}|{'rows_per_partition': 'x'}|{'enabled': true}|{'keys': true}
            V3_11 cdc false ~ 'maybe'|0|{}
            V3_11 compression {'class': 'LZ4Compressor'}|{'enabled': false}|{'class': 'DeflateCompressor', 'chunk_length_in_kb': 64}|{'class': 'org.apache.cassandra.io.compress.SnappyCompressor'} ~ {}|'LZ4Compressor'|{'class': 'ZstdCompressor', 'compression_level': 3}|{'class': 'ZstdCompressor', 'compression_level': 99}|{'class': 'LZ4Compressor', 'chunk_length_in_kb': 3}|{'class': 'LZ4Compressor', 'chunk_length_in_kb': 0}|{'sstable_compression': 'LZ4Compressor'}|{'sstable_compression': ''}|{'class': 'LZ4Compressor', 'chunk_length_kb': 4}|{'class': 'LZ4'}|{'class': ''}|{'chunk_length_in_kb': 4}|{'enabled': false, 'chunk_length_in_kb': 4}|{'enabled': true}|{'class': 'LZ4Compressor', 'level': 1}|{'class': 'LZ4Compressor', 'lz4_compressor_type': 'high'}|{'class': 'LZ4Compressor', 'lz4_compressor_type': 'slow'}|{'class': 'LZ4Compressor', 'min_compress_ratio': 0.5}|{'class': 'LZ4Compressor', 'crc_check_chance': 0.5}|{'class': 'NoopCompressor'}
            V4_0 read_repair 'BLOCKING'|'NONE'|'none' ~ 'ASYNC'|1|''
            V4_0 additional_write_policy '99p'|'NEVER'|'10ms' ~ 'soon'|'200p'
            V4_1 memtable 'default' ~ {}|''|1
            V5_0 allow_auto_snapshot true|false ~ 'x'|1
            V5_0 incremental_backups true|false ~ 'x'|{}
            """.lines().map(line -> line.split(" ", 3)).toList();

    private static final String DOUBTFUL =
            "read_repair_chance = 0.1|dclocal_read_repair_chance = 0|index_interval = 128|ttl = 5|"
                    + "replicate_on_write = true|populate_io_cache_on_flush = false|extensions = {}|gc_grace = 1|id = 'x'|COMMENT = 'a'|"
                    + "\"Comment\" = 'a'|durable_writes = true|compaction = 'LeveledCompactionStrategy'|compaction = {}|comment = ?|"
                    + "compaction = {'min_threshold': 4}|nodesync = {'enabled': true}|COMPACT STORAGE|CLUSTERING ORDER BY (a ASC)";
    private static final String ANY_STRATEGY =
            "'tombstone_threshold': 0.3|'enabled': true|'unchecked_tombstone_compaction': 'true'|"
                    + "'tombstone_compaction_interval': 3600|'only_purge_repaired_tombstones': false|'log_all': false";
    private static final String DOUBTFUL_COMPACTION =
            "'min_threshold': 1|'min_threshold': 40|'max_threshold': 2|'max_threshold': 0|'min_threshold': 'a'|"
                    + "'tombstone_threshold': -1|'tombstone_threshold': 'x'|'enabled': 'yes'|'sstable_size_in_mb': 0|'sstable_size_in_mb': 160|'fanout_size': 0|"
                    + "'compaction_window_unit': 'WEEKS'|'compaction_window_unit': 'days'|'compaction_window_size': 0|'timestamp_resolution': 'DAYS'|"
                    + "'bucket_low': 2|'bucket_high': 0.1|'min_sstable_size': -1|'scaling_parameters': 'X1'|'scaling_parameters': 'T1'|'target_sstable_size': '1KiB'|"
                    + "'base_shard_count': 0|'unknown': 1|'provide_overlapping_tombstones': 'ROW'|'provide_overlapping_tombstones': 'x'|"
                    + "'tombstone_compaction_interval': -1|'expired_sstable_check_frequency_seconds': -1|'unsafe_aggressive_sstable_expiration': 'x'|'log_all': 1";

    private final World world;
    private final Dice dice;

    RandomOptions(World world) {
        this.world = world;
        this.dice = world.dice;
    }

    List<String> ofTable(int least, boolean mayExpire) {
        List<String> options = new ArrayList<>();
        for (String[] option : dice.some(TABLE_OPTIONS, least, 3)) {
            boolean allowed = world.has(Release.valueOf(option[0]))
                    && (mayExpire || !option[1].matches("default_time.*|gc_grace.*"));
            if (allowed || dice.slip()) {
                String[] values = option[2].split(" ~ ", -1);
                options.add(option[1] + " = " + dice.of(values[0], values[1]));
            }
        }
        if (options.size() < least || dice.percent(30)) {
            options.add(compaction());
        }
        if (dice.slip()) {
            options.add(dice.percent(20) && !options.isEmpty() ? dice.pick(options) : dice.of(DOUBTFUL));
        }
        return options;
    }

    private String compaction() {
        String[] strategy = (world.uses(25, Release.V5_0)
                        ? "Unified;'scaling_parameters': 'T4'|'scaling_parameters': 'L10, N'|'target_sstable_size': '1GiB'|'base_shard_count': 4"
                        : dice.pick(
                                List.of(
                                        "SizeTiered;'min_threshold': 4|'max_threshold': '32'|'bucket_high': 1.5|'min_sstable_size': 100",
                                        "Leveled;'sstable_size_in_mb': 160|'fanout_size': 10",
                                        "TimeWindow;'compaction_window_unit': 'DAYS'|'compaction_window_size': 7|'timestamp_resolution': 'MILLISECONDS'")))
                .split(";", -1);
        String name = dice.rareSlip()
                ? dice.of(
                        "DateTieredCompactionStrategy|LCS|Leveled|leveledcompactionstrategy|IncrementalCompactionStrategy|")
                : dice.maybe(20, "org.apache.cassandra.db.compaction.") + strategy[0] + "CompactionStrategy";
        return "compaction = {'class': '" + name + "'" + dice.maybe(60, ", " + dice.of(strategy[1]))
                + dice.maybe(25, ", " + dice.of(ANY_STRATEGY))
                + (dice.slip() ? ", " + dice.of(DOUBTFUL_COMPACTION) : "") + "}";
    }

    String ofKeyspace() {
        String replication = dice.of(
                "{'class': 'SimpleStrategy', 'replication_factor': 1}|{'class': 'NetworkTopologyStrategy', 'datacenter1': '1'}|"
                        + "{'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '1'}",
                "{'class': 'SimpleStrategy'}|{'replication_factor': 1}|{}|'SimpleStrategy'|{'class': 'Simple', 'replication_factor': 1}|"
                        + "{'class': 'SimpleStrategy', 'replication_factor': -1}|{'class': 'SimpleStrategy', 'replication_factor': 'one'}|"
                        + "{'class': 'SimpleStrategy', 'replication_factor': 1, 'datacenter1': 1}|{'class': 'LocalStrategy'}|"
                        + "{'class': 'NetworkTopologyStrategy', 'replication_factor': 1}|{'class': 'NetworkTopologyStrategy'}|"
                        + "{'class': 'NetworkTopologyStrategy', 'datacenter1': 1.5}|{class: 'SimpleStrategy'}|"
                        + "{'class': 'SimpleStrategy', 'replication_factor': 0}|{'class': 'OldNetworkTopologyStrategy', 'replication_factor': 1}");
        return dice.of(
                        "replication = @|REPLICATION = @|replication = @ AND durable_writes = true",
                        "durable_writes = false|replication = @ AND durable_writes = 'x'|replication = @ AND comment = 'a'|replication = @ AND replication = @|strategy_class = 'SimpleStrategy'")
                .replace("@", replication);
    }
}
