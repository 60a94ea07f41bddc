package io.cqlint.analysis.target;

import java.util.List;

/** The compressors and their options, with the servers that have each. */
public final class CompressionSettings {
    public static final String CLASS = "class";
    public static final String OLD_CLASS = "sstable_compression";
    public static final String CHUNK = "chunk_length_in_kb";
    public static final String OLD_CHUNK = "chunk_length_kb";
    public static final String CHECKSUMS = "crc_check_chance";
    public static final String ENABLED = "enabled";
    private static final String RATIO = "min_compress_ratio";
    public static final Availability OLD_NAMES = Availability.before(Release.V5_0);
    private static final ValueRange KILOBYTES = new ValueRange.Whole(1, Integer.MAX_VALUE / 1024);

    public static final List<Setting> CLASSES = List.of(
            new Setting("LZ4Compressor", null),
            new Setting("SnappyCompressor", null),
            new Setting("DeflateCompressor", null),
            new Setting("ZstdCompressor", null).since(Release.V4_0),
            new Setting("NoopCompressor", null).since(Release.V4_0).except(Target.SCYLLADB),
            Setting.only("LZ4WithDictsCompressor", Target.SCYLLADB),
            Setting.only("ZstdWithDictsCompressor", Target.SCYLLADB));

    public static final List<Setting> COMMON = List.of(
            new Setting(CLASS, ValueRange.ANY),
            new Setting(CHUNK, KILOBYTES),
            new Setting(ENABLED, ValueRange.ANY),
            new Setting(
                            RATIO,
                            new ValueRange.Either(ValueRange.ZERO, new ValueRange.Decimal(1, Double.POSITIVE_INFINITY)))
                    .since(Release.V4_0),
            new Setting(OLD_CLASS, ValueRange.ANY, OLD_NAMES),
            new Setting(OLD_CHUNK, KILOBYTES, OLD_NAMES),
            new Setting(CHECKSUMS, new ValueRange.Decimal(0, 1), OLD_NAMES));

    private CompressionSettings() {}
}
