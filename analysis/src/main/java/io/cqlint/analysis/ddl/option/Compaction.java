package io.cqlint.analysis.ddl.option;

import static io.cqlint.analysis.target.CompactionSettings.BY_SIZE;
import static io.cqlint.analysis.target.CompactionSettings.CLASS;
import static io.cqlint.analysis.target.CompactionSettings.CLASSES;
import static io.cqlint.analysis.target.CompactionSettings.COMMON;
import static io.cqlint.analysis.target.CompactionSettings.DATE_TIERED;
import static io.cqlint.analysis.target.CompactionSettings.LEVELED;
import static io.cqlint.analysis.target.CompactionSettings.MAX_THRESHOLD;
import static io.cqlint.analysis.target.CompactionSettings.MEBIBYTE;
import static io.cqlint.analysis.target.CompactionSettings.MIN_THRESHOLD;
import static io.cqlint.analysis.target.CompactionSettings.TIME_WINDOW;
import static io.cqlint.analysis.target.CompactionSettings.UNIFIED;

import io.cqlint.analysis.target.CompactionSettings;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.OptionFormats;
import io.cqlint.analysis.target.Setting;
import java.util.ArrayList;
import java.util.List;

/** The {@code compaction} option. */
final class Compaction {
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
                    case "IncrementalCompactionStrategy" -> CompactionSettings.INCREMENTAL;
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
        return text == null ? Double.NaN : OptionFormats.bytes(text);
    }
}
