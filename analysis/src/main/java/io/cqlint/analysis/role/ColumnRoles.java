package io.cqlint.analysis.role;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.NameWords;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.analysis.type.NativeType;
import java.util.Locale;
import java.util.Set;

/** What a column's type and name suggest about the values that it holds. */
public final class ColumnRoles {
    private static final Set<String> CLOCK = Set.of("ts", "time", "timestamp", "epoch", "millis", "micros", "datetime");
    private static final Set<String> LENGTH_OF_TIME =
            Set.of("offset", "duration", "elapsed", "response", "latency", "timeout", "total", "zone", "lap", "wait");
    private static final Set<String> FEW_VALUES = Set.of(
            "status",
            "state",
            "type",
            "kind",
            "level",
            "priority",
            "severity",
            "gender",
            "flag",
            "active",
            "enabled",
            "dummy");
    private static final Set<String> PERSON = Set.of(
            "user",
            "username",
            "customer",
            "owner",
            "author",
            "member",
            "guest",
            "employee",
            "person",
            "student",
            "patient",
            "email");

    private static final Set<String> UNIQUE_NAMES =
            Set.of("email", "username", "phone", "ssn", "isbn", "token", "hash");

    private ColumnRoles() {}

    /** Whether its values advance with the clock: it has a time type, or is a number whose name says so. */
    public static boolean isTime(Column column) {
        if (hasTimeType(column)) {
            return !isBirthday(column);
        }
        return column.type() instanceof NativeType type
                && type.isInteger()
                && (CalendarUnit.of(column) != null || isNamedForClock(column));
    }

    public static boolean hasTimeType(Column column) {
        CqlType type = column.type();
        return type == NativeType.TIMESTAMP
                || type == NativeType.TIMEUUID
                || type == NativeType.DATE
                || type == NativeType.TIME;
    }

    /** Whether, in a partition key, it starts new partitions as time passes. A {@code timeuuid} there is an identifier. */
    public static boolean isTimeBucket(Column column) {
        return column.type() != NativeType.TIMEUUID
                && (isTime(column)
                        || CalendarUnit.of(column) != null
                        || isNamedForClock(column)
                        || new NameWords(column.name()).last().equals("period"));
    }

    public static boolean isShard(Column column) {
        String name = column.name().toLowerCase(Locale.ROOT);
        return name.contains("bucket") || name.contains("shard") || name.contains("partition");
    }

    /** Whether it seems to exist to split one logical partition: a time bucket or a shard. */
    public static boolean isBucket(Column column) {
        return isShard(column) || isTimeBucket(column);
    }

    public static boolean hasFewValues(Column column) {
        return column.type() == NativeType.BOOLEAN || isNamedForFewValues(column);
    }

    public static boolean isNamedForFewValues(Column column) {
        return column.type() instanceof NativeType type
                && (type.isText() || type.isInteger())
                && FEW_VALUES.contains(new NameWords(column.name()).last());
    }

    /** Whether nearly every row has a value of its own, as with a UUID, a time or an email address. */
    public static boolean isNearUnique(Column column) {
        return !column.isPartitionKey()
                && (isUuid(column) || column.type() == NativeType.TIMESTAMP || isNamedAsUnique(column));
    }

    /** Whether a value finds one row, as its own id or an email address does. Another table's id finds all that refer to it. */
    public static boolean identifiesRow(Column column, Table table) {
        return !column.isPartitionKey() && (isOwnId(column, table) || isNamedAsUnique(column));
    }

    private static boolean isNamedAsUnique(Column column) {
        return column.type() instanceof NativeType
                && !isNamedForFewValues(column)
                && new NameWords(column.name()).hasAny(UNIQUE_NAMES);
    }

    public static boolean isUuid(Column column) {
        return column.type() == NativeType.UUID || column.type() == NativeType.TIMEUUID;
    }

    /** {@code id}, {@code order_id}, or a UUID called {@code orderid}. */
    public static boolean isNamedAsId(Column column) {
        String last = new NameWords(column.name()).last();
        return last.equals("id") || (isUuid(column) && last.endsWith("id"));
    }

    /** {@code user_id}, {@code userid}, {@code created_by}. */
    public static boolean namesPerson(Column column) {
        NameWords words = identified(column);
        return words.hasAny(PERSON) || words.last().equals("by");
    }

    /** The words of its name without a final "id", even one that is run together with them. */
    public static NameWords identified(Column column) {
        String name = column.name();
        return new NameWords(name.endsWith("id") ? name.substring(0, name.length() - 2) : name);
    }

    /** Whether it is named as the identifier of the table's own rows: {@code id}, or {@code order_id} in {@code orders_by_day}. */
    public static boolean isOwnId(Column column, Table table) {
        String name = String.join("", new NameWords(column.name()).all());
        return name.equals("id") || name.equals(new NameWords(NameWords.subject(table.name())).last() + "id");
    }

    /** A birthday is a property of a row, and does not advance. */
    static boolean isBirthday(Column column) {
        String name = column.name().toLowerCase(Locale.ROOT);
        return name.contains("birth") || new NameWords(name).all().contains("dob");
    }

    private static boolean isNamedForClock(Column column) {
        NameWords words = new NameWords(column.name());
        return (words.hasAny(CLOCK) || words.last().equals("at")) && !words.hasAny(LENGTH_OF_TIME);
    }
}
