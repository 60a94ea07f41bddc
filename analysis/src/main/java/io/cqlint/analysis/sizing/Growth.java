package io.cqlint.analysis.sizing;

import io.cqlint.analysis.role.CalendarUnit;
import io.cqlint.analysis.role.ColumnRoles;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.NameWords;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.analysis.usage.TableUsage;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A partition that gains rows for as long as time passes, because time leads its clustering key and its partition key
 * has no time bucket. Whether the rows expire is a matter of {@link Retention}.
 *
 * @param doubt why it may stay small all the same; null if there is a sign that it grows fast, and none against
 */
public record Growth(Column time, @Nullable String doubt) {
    private static final Set<String> WINDOWS = Set.of("window", "interval", "period");

    /** Whether the table as a whole gains rows as time passes. A {@code timeuuid} alone may only identify a few things. */
    public static boolean accumulates(Table table) {
        for (Column column : table.clustering()) {
            if (ColumnRoles.isTime(column)
                    && !hasOneRowEach(table, column)
                    && (column.type() != NativeType.TIMEUUID
                            || table.sizing().rowsPerDay() != null
                            || Pace.isNamedForTraffic(table))) {
                return true;
            }
        }
        return false;
    }

    public static @Nullable Growth of(Table table, TableUsage usage) {
        if (table.clustering().isEmpty()) {
            return null;
        }
        Column first = table.clustering().get(0);
        CalendarUnit unit = CalendarUnit.of(first);
        boolean startsAgainDaily = unit != null && unit.isField(first) && unit.compareTo(CalendarUnit.HOUR) >= 0;
        if (!ColumnRoles.isTime(first) || startsAgainDaily) {
            return null;
        }
        for (Column column : table.partitionKey()) {
            if (ColumnRoles.isTimeBucket(column)) {
                return null;
            }
        }
        return new Growth(first, doubt(table, first, usage));
    }

    private static @Nullable String doubt(Table table, Column first, TableUsage usage) {
        boolean timeuuidIds = table.columns().size() == table.key().columns().size();
        for (Column column : table.partitionKey()) {
            if (ColumnRoles.isShard(column)) {
                return Prose.name(column.name()) + " may be a bucket";
            }
            timeuuidIds |= column.type() == NativeType.TIMEUUID;
        }
        if (isCoarse(table)) {
            return "it counts time in hours or larger units";
        }
        if (table.isCounter()) {
            return "its counters may each sum up a long period";
        }
        if (new NameWords(first.name()).hasAny(WINDOWS)) {
            return "each row may sum up a long window of time";
        }
        if (!ColumnRoles.hasTimeType(first)) {
            return "only its name says that " + Prose.name(first.name()) + " is a time";
        }
        if (timeuuidIds && first.type() == NativeType.TIMEUUID && ColumnRoles.isNamedAsId(first)) {
            return Prose.name(first.name()) + " may be only an identifier";
        }

        if (hasOneRowEach(table, first)) {
            return "each " + Prose.name(table.partitionKey().get(0).name()) + " may be created only once";
        }
        if (usage.hasRangeDeletes()) {
            return "the project's range deletes may keep it small";
        }
        if (usage.hasDeletes() && table.partitionKey().stream().allMatch(ColumnRoles::hasFewValues)) {
            return "the project deletes its rows, as it would when their state changes";
        }
        if (Pace.isFast(table, usage)) {
            return null;
        }
        return table.partitionKey().stream().anyMatch(ColumnRoles::namesPerson)
                ? "one person may add few rows"
                : "nothing shows that rows come fast";
    }

    /** As in {@code ((id), created_at)}, where the time is a property of the one row. */
    private static boolean hasOneRowEach(Table table, Column time) {
        return table.key().columns().size() == 2
                && ColumnRoles.isOwnId(table.partitionKey().get(0), table)
                && time.name().toLowerCase(Locale.ROOT).startsWith("creat");
    }

    private static boolean isCoarse(Table table) {
        for (Column column : table.clustering()) {
            CalendarUnit unit = CalendarUnit.of(column);
            // A timestamp called `created_date` is still exact; one called `day` or `hour` has been truncated.
            boolean exact = unit == null
                    || unit.compareTo(CalendarUnit.HOUR) > 0
                    || column.type() == NativeType.TIMEUUID
                    || (column.type() == NativeType.TIMESTAMP
                            && !new NameWords(column.name()).last().equals(unit.noun()));
            if (exact && ColumnRoles.isTime(column)) {
                return false;
            }
        }
        return true;
    }
}
