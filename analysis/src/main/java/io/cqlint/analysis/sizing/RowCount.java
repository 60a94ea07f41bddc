package io.cqlint.analysis.sizing;

import io.cqlint.analysis.role.CalendarUnit;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.TableSizing;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.NativeType;
import java.math.BigInteger;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The rows in one partition.
 *
 * @param stated whether a figure from the user went into it; if not, it is only a ceiling read from the key
 * @param derivation where each figure came from
 */
public record RowCount(BigInteger rows, boolean stated, String derivation) {
    private static final long DAY = CalendarUnit.DAY.seconds();

    private record Lifetime(long seconds, String source) {}

    /**
     * Null if nothing bounds the rows.
     *
     * @param ttl the seconds that every row lives, or 0
     */
    public static @Nullable RowCount of(Table table, long ttl, int horizonYears) {
        TableSizing sizing = table.sizing();
        if (table.clustering().isEmpty()) {
            return new RowCount(BigInteger.ONE, true, "the table has no clustering column");
        }
        if (sizing.rowsPerPartition() != null) {
            return new RowCount(sizing.rowsPerPartition(), true, "stated by rows-per-partition");
        }
        Lifetime life = lifetime(table, ttl, horizonYears);
        BigInteger perDay = sizing.rowsPerDay();
        if (perDay != null) {
            BigInteger rows = perDay.multiply(BigInteger.valueOf(life.seconds()))
                    .add(BigInteger.valueOf(DAY - 1))
                    .divide(BigInteger.valueOf(DAY));
            String span = Amounts.exactly(life.seconds());
            return new RowCount(
                    rows,
                    true,
                    Prose.count(perDay, "row") + " a day, stated by rows-per-day, for " + span + ", " + life.source());
        }
        return fromKey(table, life);
    }

    private static Lifetime lifetime(Table table, long ttl, int horizonYears) {
        Lifetime life = new Lifetime(
                horizonYears * CalendarUnit.YEAR.seconds(), "the horizon of " + Prose.count(horizonYears, "year"));
        CalendarUnit bucket = CalendarUnit.bucketOf(table);
        if (bucket != null && bucket.seconds() <= life.seconds()) {
            life = new Lifetime(bucket.seconds(), "the " + bucket.noun() + " in the partition key");
        }
        return ttl > 0 && ttl < life.seconds() ? new Lifetime(ttl, "the TTL") : life;
    }

    private static @Nullable RowCount fromKey(Table table, Lifetime life) {
        BigInteger rows = BigInteger.ONE;
        boolean stated = false;
        boolean timed = false;
        StringJoiner factors = new StringJoiner(" × ");
        for (Column column : table.clustering()) {
            BigInteger distinct = table.sizing().column(column.name()).distinct();
            BigInteger range = distinct != null ? distinct : BigInteger.valueOf(range(column, life));
            if (distinct == null && range.signum() == 0) {
                return null;
            }
            stated |= distinct != null;
            timed |= distinct == null && advances(column);
            rows = rows.multiply(range);
            factors.add(Prose.number(range) + " values of " + Prose.name(column.name())
                    + (distinct != null ? " (stated)" : ""));
        }
        return new RowCount(rows, stated, "at most " + factors + (timed ? ", within " + life.source() : ""));
    }

    /** Whether it takes new values for as long as the partition lives, as a date does and a month of the year does not. */
    private static boolean advances(Column column) {
        CalendarUnit unit = CalendarUnit.of(column);
        return unit != null && (unit.isField(column) ? unit.perCycle() == 0 : column.type() == NativeType.DATE);
    }

    /** 0 if the column has no known range. */
    private static long range(Column column, Lifetime life) {
        CalendarUnit unit = CalendarUnit.of(column);
        if (unit != null && advances(column)) {
            return (life.seconds() + unit.seconds() - 1) / unit.seconds();
        }
        if (unit != null && unit.isField(column)) {
            return unit.perCycle();
        }
        return column.type() == NativeType.BOOLEAN ? 2 : column.type() == NativeType.TINYINT ? 256 : 0;
    }
}
