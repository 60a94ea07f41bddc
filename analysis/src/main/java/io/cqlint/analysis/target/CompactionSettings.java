package io.cqlint.analysis.target;

import java.util.List;

/** The compaction strategies and their options, with the servers that have each. */
public final class CompactionSettings {
    public static final String CLASS = "class";
    public static final String MIN_THRESHOLD = "min_threshold";
    public static final String MAX_THRESHOLD = "max_threshold";
    private static final String EXPIRY_CHECK = "expired_sstable_check_frequency_seconds";
    private static final String AGGRESSIVE_EXPIRY = "unsafe_aggressive_sstable_expiration";
    public static final double MEBIBYTE = 1 << 20;
    private static final ValueRange NOT_NEGATIVE = new ValueRange.Decimal(0, Double.POSITIVE_INFINITY);

    public static final List<Setting> CLASSES = List.of(
            new Setting("SizeTieredCompactionStrategy", null),
            new Setting("LeveledCompactionStrategy", null),
            new Setting("TimeWindowCompactionStrategy", null),
            new Setting("UnifiedCompactionStrategy", null).since(Release.V5_0).except(Target.SCYLLADB),
            new Setting("DateTieredCompactionStrategy", null)
                    .before(Release.V5_0)
                    .except(Target.SCYLLADB),
            Setting.only("IncrementalCompactionStrategy", Target.SCYLLADB),
            Setting.only("InMemoryCompactionStrategy", Target.SCYLLADB),
            Setting.only("NullCompactionStrategy", Target.SCYLLADB),
            Setting.only("MemoryOnlyStrategy", Target.DSE),
            Setting.only("TieredCompactionStrategy", Target.DSE));

    public static final List<Setting> INCREMENTAL = List.of(
            new Setting("space_amplification_goal", ValueRange.NUMBER),
            new Setting("sstable_size_in_mb", ValueRange.POSITIVE_INT));

    public static final List<Setting> COMMON = List.of(
            new Setting(CLASS, ValueRange.ANY),
            new Setting("enabled", ValueRange.BOOLEAN),
            new Setting("log_all", ValueRange.BOOLEAN),
            new Setting("only_purge_repaired_tombstones", ValueRange.ANY),
            new Setting("provide_overlapping_tombstones", ValueRange.anyCase("NONE", "ROW", "CELL")),
            new Setting("tombstone_compaction_interval", ValueRange.LONG_COUNT),
            new Setting("tombstone_threshold", NOT_NEGATIVE),
            new Setting("unchecked_tombstone_compaction", ValueRange.BOOLEAN));

    /** Every strategy but the unified one compacts some of its files by size. */
    public static final List<Setting> BY_SIZE = List.of(
            new Setting(MIN_THRESHOLD, new ValueRange.Whole(2, Integer.MAX_VALUE)),
            new Setting(MAX_THRESHOLD, ValueRange.POSITIVE_INT),
            new Setting("bucket_high", ValueRange.NUMBER),
            new Setting("bucket_low", ValueRange.NUMBER),
            new Setting("min_sstable_size", ValueRange.LONG_COUNT),
            Setting.ofVersion2("cold_reads_to_omit"));

    public static final List<Setting> LEVELED = List.of(
            new Setting("fanout_size", ValueRange.POSITIVE_INT),
            new Setting("single_sstable_uplevel", ValueRange.ANY).since(Release.V4_0),
            new Setting("sstable_size_in_mb", ValueRange.POSITIVE_INT));

    public static final List<Setting> TIME_WINDOW = List.of(
            new Setting("compaction_window_size", ValueRange.POSITIVE_INT),
            new Setting("compaction_window_unit", ValueRange.exactly("MINUTES", "HOURS", "DAYS")),
            new Setting(EXPIRY_CHECK, ValueRange.LONG_COUNT),
            new Setting(
                    "timestamp_resolution",
                    ValueRange.exactly("SECONDS", "MILLISECONDS", "MICROSECONDS", "NANOSECONDS")),
            new Setting(AGGRESSIVE_EXPIRY, ValueRange.BOOLEAN));

    public static final List<Setting> DATE_TIERED = List.of(
            new Setting("base_time_seconds", new ValueRange.Whole(1, Long.MAX_VALUE)),
            new Setting(EXPIRY_CHECK, ValueRange.LONG_COUNT),
            new Setting("max_sstable_age_days", NOT_NEGATIVE),
            new Setting("max_window_size_seconds", ValueRange.LONG_COUNT),
            new Setting(
                    "timestamp_resolution",
                    ValueRange.exactly(
                            "DAYS", "HOURS", "MINUTES", "SECONDS", "MILLISECONDS", "MICROSECONDS", "NANOSECONDS")));

    public static final List<Setting> UNIFIED = List.of(
            new Setting("base_shard_count", ValueRange.POSITIVE_INT),
            new Setting(EXPIRY_CHECK, new ValueRange.Whole(1, Long.MAX_VALUE)),
            new Setting("flush_size_override", ValueRange.Format.SIZE),
            new Setting("max_sstables_to_compact", new ValueRange.Whole(Integer.MIN_VALUE, Integer.MAX_VALUE)),
            new Setting("min_sstable_size", ValueRange.Format.SIZE),
            new Setting("overlap_inclusion_method", ValueRange.anyCase("NONE", "SINGLE", "TRANSITIVE")),
            new Setting("scaling_parameters", ValueRange.Format.SCALING),
            new Setting("sstable_growth", ValueRange.Format.FRACTION),
            new Setting("target_sstable_size", ValueRange.Format.SIZE),
            new Setting(AGGRESSIVE_EXPIRY, ValueRange.BOOLEAN));

    private CompactionSettings() {}
}
