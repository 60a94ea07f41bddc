package io.cqlint.analysis.ddl.option;

import io.cqlint.analysis.Refusal;
import io.cqlint.analysis.RefusalKind;
import io.cqlint.analysis.Refused;
import io.cqlint.analysis.target.Availability;
import io.cqlint.analysis.target.Release;
import io.cqlint.grammar.Cql;
import io.cqlint.grammar.tree.Edit;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The {@code compression} option. */
final class Compression {
    private static final String CLASS = "class";
    private static final String OLD_CLASS = "sstable_compression";
    private static final String CHUNK = "chunk_length_in_kb";
    private static final String OLD_CHUNK = "chunk_length_kb";
    private static final String CHECKSUMS = "crc_check_chance";
    private static final String ENABLED = "enabled";
    private static final String RATIO = "min_compress_ratio";
    private static final Availability OLD_NAMES = Availability.before(Release.V5_0);
    private static final Domain KILOBYTES = new Domain.Whole(1, Integer.MAX_VALUE / 1024);

    private static final List<Setting> CLASSES = List.of(
            new Setting("LZ4Compressor", null),
            new Setting("SnappyCompressor", null),
            new Setting("DeflateCompressor", null),
            new Setting("ZstdCompressor", null).since(Release.V4_0),
            new Setting("NoopCompressor", null).since(Release.V4_0));

    private static final List<Setting> COMMON = List.of(
            new Setting(CLASS, Domain.ANY),
            new Setting(CHUNK, KILOBYTES),
            new Setting(ENABLED, Domain.ANY),
            new Setting(RATIO, new Domain.Either(Domain.ZERO, new Domain.Decimal(1, Double.POSITIVE_INFINITY)))
                    .since(Release.V4_0),
            new Setting(OLD_CLASS, Domain.ANY, OLD_NAMES),
            new Setting(OLD_CHUNK, KILOBYTES, OLD_NAMES),
            new Setting(CHECKSUMS, new Domain.Decimal(0, 1), OLD_NAMES));

    private Compression() {}

    static void check(OptionMap map) {
        checkOldNames(map);
        String classKey = map.has(OLD_CLASS) ? OLD_CLASS : CLASS;
        String enabled = map.text(ENABLED);
        Set<String> others = new LinkedHashSet<>(map.keys());
        others.remove(CHECKSUMS);
        if (enabled != null && !Boolean.parseBoolean(enabled)) {
            others.remove(ENABLED);
            if (!others.isEmpty()) {
                throw map.refuseKey(
                        others.iterator().next(),
                        "compression that is turned off takes no other option",
                        "leave only `'enabled': false`");
            }
        } else if (!map.keys().isEmpty() && map.lacks(classKey) && (enabled != null || map.lacks(ENABLED))) {
            throw map.refuse("`compression` names no class", "add one, such as `'class': 'LZ4Compressor'`");
        }
        boolean offByOldName = "".equals(map.text(OLD_CLASS));
        String compressor =
                offByOldName ? "`compression`" : map.ownClass(classKey, "org.apache.cassandra.io.compress.", CLASSES);
        if (compressor == null) {
            map.checkKnown(COMMON);
        } else {
            map.checkAll(compressor, settings(compressor));
        }
        String chunkKey = map.has(OLD_CHUNK) ? OLD_CHUNK : CHUNK;
        if (Integer.bitCount((int) map.number(chunkKey, 1)) > 1) {
            throw map.refuseValue(
                    chunkKey, "`" + chunkKey + "` must be a power of two", "use a value such as 16 or 64");
        }
    }

    private static List<Setting> settings(String compressor) {
        List<Setting> settings = new ArrayList<>(COMMON);
        if (compressor.equals("LZ4Compressor")) {
            settings.add(new Setting("lz4_compressor_type", Domain.exactly("fast", "high")));
            settings.add(new Setting("lz4_high_compressor_level", new Domain.Whole(1, 17)));
        } else if (compressor.equals("ZstdCompressor")) {
            settings.add(new Setting("compression_level", new Domain.Whole(-131_072, 22)));
        }
        return settings;
    }

    private static void checkOldNames(OptionMap map) {
        List<Refusal> refusals = new ArrayList<>(0);
        for (String old : List.of(OLD_CLASS, OLD_CHUNK)) {
            String current = old.equals(OLD_CLASS) ? CLASS : CHUNK;
            if (map.has(old) && map.has(current)) {
                throw map.refuseKey(
                        old, "`" + old + "` is the old name of `" + current + "`, which is set too", "remove it");
            }
            if (map.has(old) && !OLD_NAMES.includes(map.target())) {
                refusals.add(renamed(map, old, current));
            }
        }
        if (!refusals.isEmpty()) {
            throw new Refused(refusals);
        }
    }

    private static Refusal renamed(OptionMap map, String old, String current) {
        Span key = map.keySpan(old);
        String reason = OLD_NAMES
                .refusal(map.target(), "the 2.x option `" + old + "`", key)
                .reason();
        if (map.text(old) == null || "".equals(map.text(old))) {
            return new Refusal(
                    RefusalKind.UNSUPPORTED_BY_TARGET,
                    key,
                    reason,
                    "use `" + current + "`; for no compression, write `{'enabled': false}`");
        }
        return new Refusal(RefusalKind.UNSUPPORTED_BY_TARGET, key, reason, "it is now called `" + current + "`")
                .repairedBy(new Edit(key, Cql.stringLiteral(current)));
    }
}
