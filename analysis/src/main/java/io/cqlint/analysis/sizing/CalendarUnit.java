package io.cqlint.analysis.sizing;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.type.NativeType;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The unit of time that a key column counts in, as far as its name and type tell. Coarsest first. */
public enum CalendarUnit {
    YEAR(365 * 86_400, 0, "year", "yyyy"),
    MONTH(31 * 86_400, 12, "month", "yyyymm", "yearmonth"),
    WEEK(7 * 86_400, 53, "week"),
    DAY(86_400, 31, "day", "date", "yyyymmdd"),
    HOUR(3_600, 24, "hour", "yyyymmddhh"),
    MINUTE(60, 60, "minute"),
    SECOND(1, 60, "second");

    private final long seconds;
    private final int perCycle;
    private final String spellings;

    CalendarUnit(long seconds, int perCycle, String... words) {
        this.seconds = seconds;
        this.perCycle = perCycle;
        this.spellings = String.join(" ", words);
    }

    public long seconds() {
        return seconds;
    }

    /** How many there are before the count starts again; 0 for years. */
    int perCycle() {
        return perCycle;
    }

    /** The finest unit in the column's name, or days for a {@code date}. A birthday is a property, not a bucket. */
    public static @Nullable CalendarUnit of(Column column) {
        String name = "_" + column.name().toLowerCase(Locale.ROOT) + "_";
        if (name.contains("birth") || name.contains("_dob_")) {
            return null;
        }
        CalendarUnit finest = null;
        for (CalendarUnit unit : values()) {
            for (String word : unit.spellings.split(" ", -1)) {
                // `date_of_month` names its unit first; `date` beside another unit is only the thing truncated.
                boolean named = name.contains("_" + word + "_") && !name.contains("_of_" + word + "_");
                if (named && !(word.equals("date") && finest != null)) {
                    finest = unit;
                }
            }
        }
        return finest == null && column.type() == NativeType.DATE ? DAY : finest;
    }

    /** The finest time bucket in the partition key. */
    public static @Nullable CalendarUnit bucketOf(Table table) {
        CalendarUnit finest = null;
        for (Column column : table.partitionKey()) {
            CalendarUnit unit = of(column);
            if (unit != null && (finest == null || unit.seconds < finest.seconds)) {
                finest = unit;
            }
        }
        return finest;
    }

    public String noun() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether the column is a plain calendar field such as {@code month int}, which starts again each cycle. */
    boolean isField(Column column) {
        return column.type() instanceof NativeType type
                && type.isInteger()
                && (column.name().equals(noun()) || column.name().endsWith("_" + noun()));
    }
}
