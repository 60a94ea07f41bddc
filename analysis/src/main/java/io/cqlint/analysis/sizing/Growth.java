package io.cqlint.analysis.sizing;

import io.cqlint.analysis.role.CalendarUnit;
import io.cqlint.analysis.role.ColumnRoles;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.NameWords;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.NativeType;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A partition that gains rows for as long as time passes, because time leads its clustering key and its partition key
 * has no time bucket. Whether the rows expire is a matter of {@link Retention}.
 *
 * @param doubt why it may stay small all the same; null if nothing suggests so
 */
public record Growth(Column time, @Nullable String doubt) {
    /** What programs write about a person, far faster than the person could. */
    private static final Set<String> STREAMS = Set.of(
            "event",
            "log",
            "activity",
            "action",
            "click",
            "metric",
            "history",
            "audit",
            "message",
            "reading",
            "location",
            "position",
            "view",
            "visit",
            "notification",
            "timeline",
            "feed",
            "transaction");

    /** Trails of what people did to something. */
    private static final Set<String> TRAILS = Set.of("audit", "revision", "edit");

    /** Things that hold any number of others, so that their trail is that of all of them. */
    private static final Set<String> CONTAINERS = Set.of(
            "tenant",
            "org",
            "organization",
            "organisation",
            "company",
            "account",
            "app",
            "application",
            "project",
            "workspace",
            "service",
            "site");

    public static @Nullable Growth of(Table table) {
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
        return new Growth(first, doubt(table, first));
    }

    private static @Nullable String doubt(Table table, Column first) {
        boolean perPerson = false;
        boolean perObject = false;
        boolean timeuuidIds = table.columns().size() == table.key().columns().size();
        for (Column column : table.partitionKey()) {
            if (ColumnRoles.isShard(column)) {
                return Prose.name(column.name()) + " may be a bucket";
            }
            perPerson |= ColumnRoles.namesPerson(column);
            perObject |= ColumnRoles.isUuid(column)
                    && !ColumnRoles.identified(column).hasAny(CONTAINERS);
            timeuuidIds |= column.type() == NativeType.TIMEUUID;
        }
        if (isCoarse(table)) {
            return "it counts time in hours or larger units";
        }
        if (!ColumnRoles.hasTimeType(first)) {
            return "only its name says that " + Prose.name(first.name()) + " is a time";
        }
        if (timeuuidIds && first.type() == NativeType.TIMEUUID && ColumnRoles.isNamedAsId(first)) {
            return Prose.name(first.name()) + " may be only an identifier";
        }
        NameWords name = new NameWords(table.name());
        if (hasOneRowEach(table, first)) {
            return "each " + Prose.name(table.partitionKey().get(0).name()) + " may be created only once";
        }
        if (perPerson) {
            return name.hasAny(STREAMS) ? null : "one person may add few rows";
        }
        if (perObject && name.hasAny(TRAILS)) {
            return "one object may be changed only a few times";
        }
        boolean byHand = table.columns().stream().anyMatch(ColumnRoles::namesPerson)
                && !STREAMS.contains(new NameWords(NameWords.subject(table.name())).last());
        return perObject && byHand ? "people may add few rows to one object" : null;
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
