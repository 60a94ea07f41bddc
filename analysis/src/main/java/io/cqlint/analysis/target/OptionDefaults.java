package io.cqlint.analysis.target;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a server fills in for the options that a definition leaves out. */
public final class OptionDefaults {
    private static final Map<String, String> EVERYWHERE = Map.of(
            "comment", "", TableSettings.DEFAULT_TTL, "0", TableSettings.GC_GRACE, "864000", "durable_writes", "true");

    private static final Map<String, String> CONSTANTS = Map.ofEntries(
            Map.entry("additional_write_policy", "99p"),
            Map.entry("allow_auto_snapshot", "true"),
            Map.entry("cdc", "false"),
            Map.entry("crc_check_chance", "1.0"),
            Map.entry("dclocal_read_repair_chance", "0.1"),
            Map.entry("incremental_backups", "true"),
            Map.entry(TableSettings.MAX_INTERVAL, "2048"),
            Map.entry("memtable", "default"),
            Map.entry("memtable_flush_period_in_ms", "0"),
            Map.entry(TableSettings.MIN_INTERVAL, "128"),
            Map.entry("read_repair", "BLOCKING"),
            Map.entry("read_repair_chance", "0.0"),
            Map.entry("speculative_retry", "99PERCENTILE"));

    private static final Map<String, String> COMPACTION_ENTRIES = Map.of(
            CompactionSettings.MIN_THRESHOLD,
            "4",
            CompactionSettings.MAX_THRESHOLD,
            "32",
            "enabled",
            "true",
            "sstable_size_in_mb",
            "160",
            "compaction_window_size",
            "1",
            "compaction_window_unit",
            "DAYS",
            "tombstone_threshold",
            "0.2",
            "tombstone_compaction_interval",
            "86400",
            "unchecked_tombstone_compaction",
            "false");

    private OptionDefaults() {}

    /**
     * Null if it is not known, as most are for other servers than Cassandra.
     *
     * @param createdWith the compaction strategy that the table was created with, if one was named
     */
    public static @Nullable String constant(String option, @Nullable String createdWith, Target target) {
        if (target.isVendor() || EVERYWHERE.containsKey(option)) {
            return EVERYWHERE.get(option);
        }
        if (option.equals("bloom_filter_fp_chance")) {
            return createdWith != null && createdWith.endsWith("LeveledCompactionStrategy") ? "0.1" : "0.01";
        }
        return CONSTANTS.get(option);
    }

    /** The map of an option that is left out; null if it is not known. */
    public static @Nullable Map<String, String> map(String option, Target target) {
        return switch (target.isVendor() ? "" : option) {
            case "caching" -> entries(option, target);
            case "compaction" -> Map.of(CompactionSettings.CLASS, "SizeTieredCompactionStrategy");
            case "compression" -> Map.of(CompressionSettings.CLASS, "LZ4Compressor");
            default -> null;
        };
    }

    /** The entries that a map has unless it says otherwise. */
    public static Map<String, String> entries(String option, Target target) {
        return switch (option) {
            case "caching" -> Map.of("keys", "ALL", "rows_per_partition", "NONE");
            case "compaction" -> COMPACTION_ENTRIES;
            case "compression" ->
                Map.of(
                        CompressionSettings.CHUNK,
                        target.release() == Release.V3_11 ? "64" : "16",
                        CompressionSettings.ENABLED,
                        "true");
            default -> Map.of();
        };
    }
}
