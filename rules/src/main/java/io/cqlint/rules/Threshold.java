package io.cqlint.rules;

import java.util.Locale;

/** The figures that rules compare against, which users may change. */
public enum Threshold {
    /** How long a partition with no TTL or time bucket is taken to grow. */
    HORIZON_YEARS(5),
    PARTITION_CELL_LIMIT(2_000_000_000L),
    LARGE_PARTITION_BYTES(100_000_000),
    LARGE_PARTITION_CELLS(100_000),
    BATCH_PARTITIONS(10),
    GC_GRACE_SECONDS(3 * 3_600),
    REPLICATION_FACTOR(3),
    TWCS_WINDOWS(50),
    INDEXES_PER_TABLE(3),
    VALUE_BYTES(1_000_000),
    COLLECTION_ELEMENTS(1_000),
    TOMBSTONES_PER_READ(1_000),
    SSTABLES(100),
    TABLES(200);

    private final long defaultValue;

    Threshold(long defaultValue) {
        this.defaultValue = defaultValue;
    }

    public long defaultValue() {
        return defaultValue;
    }

    /** Its key in the configuration. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
