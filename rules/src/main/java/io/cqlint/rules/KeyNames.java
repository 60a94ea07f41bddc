package io.cqlint.rules;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.sizing.CalendarUnit;
import java.util.Locale;

/** What a key column's name suggests about its purpose. */
public final class KeyNames {
    private KeyNames() {}

    /** Whether it seems to exist to split one logical partition: a time bucket or a shard. */
    public static boolean isBucket(Column column) {
        return isShard(column) || CalendarUnit.of(column) != null;
    }

    public static boolean isShard(Column column) {
        String name = column.name().toLowerCase(Locale.ROOT);
        return name.contains("bucket") || name.contains("shard") || name.contains("partition");
    }
}
