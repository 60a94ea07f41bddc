package io.cqlint.analysis.ddl.option;

import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.Release;
import io.cqlint.analysis.target.Target;
import java.util.ArrayList;
import java.util.List;

/** The {@code compaction} option. */
final class Compaction {
    private static final String CLASS = "class";
    private static final String MIN_THRESHOLD = "min_threshold";
    private static final String MAX_THRESHOLD = "max_threshold";
    private static final String EXPIRY_CHECK = "expired_sstable_check_frequency_seconds";
    private static final String AGGRESSIVE_EXPIRY = "unsafe_aggressive_sstable_expiration";
    private static final double MEBIBYTE = 1 << 20;
    private static final Domain NOT_NEGATIVE = new Domain.Decimal(0, Double.POSITIVE_INFINITY);

    private static final List<Setting> CLASSES = List.of(
            new Setting("SizeTieredCompactionStrategy", null),
            new Setting("LeveledCompactionStrategy", null),
            new Setting("TimeWindowCompactionStrategy", null),
            new Setting("UnifiedCompactionStrategy", null).since(Release.V5_0),
            new Setting("DateTieredCompactionStrategy", null).before(Release.V5_0),
            Setting.only("IncrementalCompactionStrategy", Target.SCYLLADB));

    private static final List<Setting> COMMON = List.of(
            new Setting(CLASS, Domain.ANY),
            new Setting("enabled", Domain.BOOLEAN),
            new Setting("log_all", Domain.BOOLEAN),
            new Setting("only_purge_repaired_tombstones", Domain.ANY),
            new Setting("provide_overlapping_tombstones", Domain.anyCase("NONE", "ROW", "CELL")),
            new Setting("tombstone_compaction_interval", Domain.LONG_COUNT),
            new Setting("tombstone_threshold", NOT_NEGATIVE),
            new Setting("unchecked_tombstone_compaction", Domain.BOOLEAN));

    /** Every strategy but the unified one compacts some of its files by size. */
    private static final List<Setting> BY_SIZE = List.of(
            new Setting(MIN_THRESHOLD, new Domain.Whole(2, Integer.MAX_VALUE)),
            new Setting(MAX_THRESHOLD, Domain.POSITIVE_INT),
            new Setting("bucket_high", Domain.NUMBER),
            new Setting("bucket_low", Domain.NUMBER),
            new Setting("min_sstable_size", Domain.LONG_COUNT),
            Setting.ofVersion2("cold_reads_to_omit"));

    private static final List<Setting> LEVELED = List.of(
            new Setting("fanout_size", Domain.POSITIVE_INT),
            new Setting("single_sstable_uplevel", Domain.ANY).since(Release.V4_0),
            new Setting("sstable_size_in_mb", Domain.POSITIVE_INT));

    private static final List<Setting> TIME_WINDOW = List.of(
            new Setting("compaction_window_size", Domain.POSITIVE_INT),
            new Setting("compaction_window_unit", Domain.exactly("MINUTES", "HOURS", "DAYS")),
            new Setting(EXPIRY_CHECK, Domain.LONG_COUNT),
            new Setting(
                    "timestamp_resolution", Domain.exactly("SECONDS", "MILLISECONDS", "MICROSECONDS", "NANOSECONDS")),
            new Setting(AGGRESSIVE_EXPIRY, Domain.BOOLEAN));

    private static final List<Setting> DATE_TIERED = List.of(
            new Setting("base_time_seconds", new Domain.Whole(1, Long.MAX_VALUE)),
            new Setting(EXPIRY_CHECK, Domain.LONG_COUNT),
            new Setting("max_sstable_age_days", NOT_NEGATIVE),
            new Setting("max_window_size_seconds", Domain.LONG_COUNT),
            new Setting(
                    "timestamp_resolution",
                    Domain.exactly(
                            "DAYS", "HOURS", "MINUTES", "SECONDS", "MILLISECONDS", "MICROSECONDS", "NANOSECONDS")));

    private static final List<Setting> UNIFIED = List.of(
            new Setting("base_shard_count", Domain.POSITIVE_INT),
            new Setting(EXPIRY_CHECK, new Domain.Whole(1, Long.MAX_VALUE)),
            new Setting("flush_size_override", Domain.Format.SIZE),
            new Setting("max_sstables_to_compact", new Domain.Whole(Integer.MIN_VALUE, Integer.MAX_VALUE)),
            new Setting("min_sstable_size", Domain.Format.SIZE),
            new Setting("overlap_inclusion_method", Domain.anyCase("NONE", "SINGLE", "TRANSITIVE")),
            new Setting("scaling_parameters", Domain.Format.SCALING),
            new Setting("sstable_growth", Domain.Format.FRACTION),
            new Setting("target_sstable_size", Domain.Format.SIZE),
            new Setting(AGGRESSIVE_EXPIRY, Domain.BOOLEAN));

    private Compaction() {}

    static void check(OptionMap map) {
        if (map.lacks(CLASS)) {
            throw map.refuse(
                    "`compaction` names no class", "add one, such as `'class': 'SizeTieredCompactionStrategy'`");
        }
        String strategy = map.ownClass(CLASS, "org.apache.cassandra.db.compaction.", CLASSES);
        if (strategy == null) {
            return;
        }
        boolean unified = strategy.equals("UnifiedCompactionStrategy");
        List<Setting> settings = new ArrayList<>(COMMON);
        settings.addAll(unified ? UNIFIED : BY_SIZE);
        settings.addAll(
                switch (strategy) {
                    case "LeveledCompactionStrategy" -> LEVELED;
                    case "TimeWindowCompactionStrategy" -> TIME_WINDOW;
                    case "DateTieredCompactionStrategy" -> DATE_TIERED;
                    default -> List.of();
                });
        map.checkAll(strategy, settings);
        if (strategy.equals("LeveledCompactionStrategy")) {
            map.require(Feature.LEVELED_THRESHOLDS, MIN_THRESHOLD);
            map.require(Feature.LEVELED_THRESHOLDS, MAX_THRESHOLD);
        }
        if (unified) {
            checkSizes(map);
        } else {
            checkRanges(map);
        }
    }

    private static void checkRanges(OptionMap map) {
        if (map.number(MIN_THRESHOLD, 4) > map.number(MAX_THRESHOLD, 32)) {
            throw map.refuseValue(
                    map.has(MAX_THRESHOLD) ? MAX_THRESHOLD : MIN_THRESHOLD,
                    "`min_threshold` is above `max_threshold`",
                    "set both; they default to 4 and 32");
        }
        if (map.number("bucket_low", 0.5) >= map.number("bucket_high", 1.5)) {
            throw map.refuseValue(
                    map.has("bucket_high") ? "bucket_high" : "bucket_low",
                    "`bucket_low` is not below `bucket_high`",
                    "set both; they default to 0.5 and 1.5");
        }
        double topLevelBytes =
                map.number("sstable_size_in_mb", 1) * MEBIBYTE * Math.pow(map.number("fanout_size", 10), 8);
        if (topLevelBytes >= 0x1p63 && map.target().has(Feature.LEVEL_SIZE_LIMIT)) {
            throw map.refuseValue(
                    map.has("fanout_size") ? "fanout_size" : "sstable_size_in_mb",
                    "the highest level would hold more bytes than can be counted",
                    "lower `fanout_size` or `sstable_size_in_mb`");
        }
    }

    private static void checkSizes(OptionMap map) {
        for (String key : List.of("target_sstable_size", "flush_size_override")) {
            if (bytes(map, key) < MEBIBYTE) {
                throw map.refuseValue(key, "`" + key + "` is too small", "it must be at least `1MiB`");
            }
        }
        double target = map.lacks("target_sstable_size") ? 1024 * MEBIBYTE : bytes(map, "target_sstable_size");
        if (bytes(map, "min_sstable_size") >= Math.ceil(target * Math.sqrt(0.5))) {
            throw map.refuseValue(
                    "min_sstable_size",
                    "`min_sstable_size` is too close to `target_sstable_size`",
                    "keep it under 70% of the target, which defaults to `1GiB`");
        }
    }

    /** NaN if it is not set or not known. */
    private static double bytes(OptionMap map, String key) {
        String text = map.text(key);
        return text == null ? Double.NaN : Formats.bytes(text);
    }
}
