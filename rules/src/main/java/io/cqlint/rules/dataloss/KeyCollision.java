package io.cqlint.rules.dataloss;

import io.cqlint.analysis.role.CalendarUnit;
import io.cqlint.analysis.role.ColumnRoles;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.NameWords;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

final class KeyCollision extends Rule implements Rule.OnTable {
    /** Words for things that many rows share. */
    private static final Set<String> DESCRIPTIVE = Set.of(
            "first",
            "last",
            "given",
            "family",
            "surname",
            "firstname",
            "lastname",
            "title",
            "city",
            "country",
            "region",
            "zip",
            "postcode",
            "category",
            "tag",
            "genre",
            "department",
            "age",
            "price",
            "amount",
            "score",
            "rating");

    /** What a business calls an identifier that it hands out: {@code order_number}, {@code confirmation_code}. */
    private static final Set<String> SERIALS = Set.of("number", "num", "no", "code", "ref", "reference");

    private static final Set<String> RECEIPTS = Set.of("confirm", "confirmation", "tracking", "serial", "reference");

    KeyCollision() {
        super(new RuleInfo(
                "key-collision",
                Category.DATA_LOSS,
                Level.NOTE,
                "The key ends in a clock time, or holds no unique column, while the row's own id is outside it.",
                """
                An INSERT with an existing primary key replaces that row without a word. Two events in one millisecond share a
                `timestamp`, and two people share a name and a city. When the column that tells the rows apart is outside the key,
                one of them is lost. Make it the last clustering column.

                The row's own id is a column called `id`, an id or number named after the table, a confirmation, tracking or serial
                number, or, after a clock time, any UUID named as an id that is not a person's. The id of something else does not
                make a name unique: two guests called Smith can book one `hotel_id`.
                """,
                """
                CREATE TABLE payments (account text, day date, paid_at timestamp, payment_id uuid,
                  PRIMARY KEY ((account, day), paid_at));
                """,
                """
                CREATE TABLE payments (account text, day date, paid_at timestamp, payment_id uuid,
                  PRIMARY KEY ((account, day), paid_at, payment_id));
                """));
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        if (table.isView()) {
            return;
        }
        List<Column> key = table.key().columns();
        Column last = key.get(key.size() - 1);
        boolean endsInClock = last.isClustering()
                && last.type() != NativeType.TIMEUUID
                && ColumnRoles.isTime(last)
                && (last.type() == NativeType.TIMESTAMP || CalendarUnit.of(last) == null);
        for (Column column : table.clustering()) {
            if (column.type() == NativeType.TIMEUUID) {
                return;
            }
        }
        boolean descriptive = isShared(key, table);
        Column id = endsInClock || descriptive ? idOutsideKey(table, endsInClock) : null;
        if (id != null) {
            String shared =
                    endsInClock ? "with the same " + Prose.name(last.name()) : "with the same " + Column.list(key);
            reporter.draft(
                            table.definedAt(),
                            "Rows of " + Prose.name(table.name()) + " " + shared + " overwrite each other, because "
                                    + Prose.name(id.name()) + " is not in the key")
                    .label(table.key().definedAt(), "the primary key")
                    .help("add " + Prose.name(id.name()) + " as the last clustering column")
                    .report();
        }
    }

    /**
     * Whether many rows may have this key. Ids of other things, alone or with a date, often do name one row, as a room and a
     * night name a booking. Beside a mere description they do not.
     */
    private static boolean isShared(List<Column> key, Table table) {
        boolean foreignId = false;
        boolean description = false;
        for (Column column : key) {
            if (isDescriptive(column)) {
                NameWords words = new NameWords(column.name());
                description |= words.hasAny(DESCRIPTIVE)
                        && !ColumnRoles.isTimeBucket(column)
                        && !words.all().contains(subject(table));
            } else if (ColumnRoles.isNamedAsId(column)) {
                foreignId = true;
            } else {
                return false;
            }
        }
        return !foreignId || description;
    }

    private static String subject(Table table) {
        return new NameWords(NameWords.subject(table.name())).last();
    }

    private static boolean isOwnSerial(Column column, Table table) {
        List<String> words = new NameWords(column.name()).all();
        return words.size() == 2
                && SERIALS.contains(words.get(1))
                && (RECEIPTS.contains(words.get(0)) || words.get(0).equals(subject(table)))
                // A `country` is as unique as its `country_code`.
                && table.column(words.get(0)) == null;
    }

    private static boolean isDescriptive(Column column) {
        return !ColumnRoles.isUuid(column)
                && !ColumnRoles.isNamedAsId(column)
                && (column.type() == NativeType.BOOLEAN
                        || ColumnRoles.hasTimeType(column)
                        || ColumnRoles.isTimeBucket(column)
                        || ColumnRoles.isNamedForFewValues(column)
                        || new NameWords(column.name()).hasAny(DESCRIPTIVE));
    }

    private static @Nullable Column idOutsideKey(Table table, boolean anyUuid) {
        Column found = null;
        boolean ownIdInKey = false;
        for (Column column : table.columns()) {
            boolean own = ColumnRoles.isOwnId(column, table) || (!anyUuid && isOwnSerial(column, table));
            ownIdInKey |= own && column.isKey();
            if (column.kind() != Column.Kind.REGULAR) {
                continue;
            }
            if (own
                    || (found == null
                            && anyUuid
                            && ColumnRoles.isUuid(column)
                            && ColumnRoles.isNamedAsId(column)
                            && !ColumnRoles.namesPerson(column))) {
                found = column;
            }
        }
        return ownIdInKey ? null : found;
    }
}
