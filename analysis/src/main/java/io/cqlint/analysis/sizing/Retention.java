package io.cqlint.analysis.sizing;

import io.cqlint.analysis.role.CalendarUnit;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.usage.Usage;
import io.cqlint.analysis.usage.WriteTtls;

/**
 * How long a table's rows live, going by its default TTL and by the project's writes.
 *
 * @param seconds the longest TTL, if every row has one and all are known; else 0
 */
public record Retention(Expiry expiry, long seconds) {
    public enum Expiry {
        /** Neither the table nor a write sets a TTL. */
        NEVER,
        /** Some writes set one, or text that cqlint cannot see may. */
        PERHAPS,
        ALWAYS
    }

    /** A view's rows expire with those of its base table. */
    public static Retention of(Table table, Schema schema, Usage usage) {
        String baseName = table.identity().baseTable();
        Table base = baseName == null ? null : schema.tables().get(table.keyspace(), baseName);
        if (base != null) {
            return of(base, schema, usage);
        }
        OptionValue option = table.options().get("default_time_to_live");
        boolean unknownDefault = option != null && option.number() == null;
        boolean hasDefault = unknownDefault || table.defaultTtl() > 0;
        WriteTtls writes = usage.of(table).ttls();
        if (!writes.anyForever() && (hasDefault || (writes.anyExpiring() && !writes.anyDefault()))) {
            boolean known = !unknownDefault && !writes.anyUnknown();
            return new Retention(Expiry.ALWAYS, known ? Math.max(table.defaultTtl(), writes.longest()) : 0);
        }
        boolean perhaps = hasDefault
                || writes.anyExpiring()
                || writes.anyUnknown()
                || table.doubts().anything();
        return new Retention(perhaps ? Expiry.PERHAPS : Expiry.NEVER, 0);
    }

    /** Whether rows are known to live for this many years, or for good. */
    public boolean outlasts(long years) {
        return expiry == Expiry.NEVER || seconds / CalendarUnit.YEAR.seconds() >= years;
    }
}
