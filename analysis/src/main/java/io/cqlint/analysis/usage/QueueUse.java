package io.cqlint.analysis.usage;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.Restriction;
import io.cqlint.analysis.query.Restrictions;
import io.cqlint.analysis.role.ColumnRoles;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.NameWords;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.grammar.tree.Query.Delete;
import io.cqlint.grammar.tree.Query.Ordering;
import io.cqlint.grammar.tree.Query.Select;
import io.cqlint.grammar.tree.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The statements that make a table a queue: deletes of single rows, and reads that start where the deleted rows were. */
public final class QueueUse {
    private static final Set<String> QUEUE_NAMES = Set.of("queue", "outbox", "spool", "backlog");

    /** @param consumes the table's name or the read's bound shows a consumer; a first page of old rows looks the same */
    public record HeadRead(Site site, boolean consumes) {}

    private final List<HeadRead> headReads = new ArrayList<>();
    private @Nullable Site rowDelete;
    private @Nullable Boolean namedAsQueue;

    void recordDelete(Delete delete, Table table, Restrictions where, StatementFacts facts) {
        if (rowDelete != null
                || !delete.targets().isEmpty()
                || table.clustering().isEmpty()) {
            return;
        }
        Restriction last = where.on(table.clustering().get(table.clustering().size() - 1));
        if (last != null && last.kind() != Restriction.Kind.RANGE) {
            rowDelete = Site.of(delete.span(), facts);
        }
    }

    /** Most tables have rows deleted and partitions listed, so a read counts only if it takes the oldest rows as a consumer does. */
    void recordRead(Select select, Table table, Restrictions where, StatementFacts facts) {
        Column column = firstUnfixed(table, where);
        // Deep in a long key, the read looks up one item's few rows, and the deletes are of other items.
        if (column == null || column.position() > 1 || select.distinct()) {
            return;
        }
        boolean descending = column.descending();
        if (!select.orderings().isEmpty()) {
            Ordering first = select.orderings().get(0);
            Column ordered = table.column(first.column().text());
            descending ^= ordered != null && ordered.descending() != first.descending();
        }
        Restriction bounds = where.on(column);
        if (bounds != null && !leavesHeadOpen(bounds, descending)) {
            return;
        }
        boolean inSequence =
                ColumnRoles.hasTimeType(column) || (column.type() instanceof NativeType type && type.isInteger());
        boolean takesOldest = inSequence && !descending && (select.limit() != null || bounds != null);
        // A queue's head is where its stored order begins, which for priorities is the highest value.
        if (takesOldest
                || (isNamedAsQueue(table)
                        && !ColumnRoles.isNamedForFewValues(column)
                        && descending == column.descending())) {
            // With a further filter it is a search, as for the bookings that overlap a stay.
            boolean takesWhatIsDue = takesOldest
                    && bounds != null
                    && column.type() == NativeType.TIMESTAMP
                    && select.allowFiltering() == null;
            boolean takesNext = isNamedAsQueue(table) && (select.limit() != null || bounds != null);
            headReads.add(new HeadRead(Site.of(select.table().span(), facts), takesWhatIsDue || takesNext));
        }
    }

    private static @Nullable Column firstUnfixed(Table table, Restrictions where) {
        for (Column column : table.clustering()) {
            if (!where.fixes(column)) {
                return column;
            }
        }
        return null;
    }

    private static boolean leavesHeadOpen(Restriction bounds, boolean descending) {
        for (Relation relation : bounds.relations()) {
            if (!(descending
                    ? relation.operator().isLowerBound()
                    : relation.operator().isUpperBound())) {
                return false;
            }
        }
        return true;
    }

    private boolean isNamedAsQueue(Table table) {
        if (namedAsQueue == null) {
            // The last word says what the table is: `queue_settings` is only about queues.
            String subject = NameWords.subject(table.name());
            namedAsQueue = subject.startsWith("pending_") || QUEUE_NAMES.contains(new NameWords(subject).last());
        }
        return namedAsQueue;
    }

    void addAll(QueueUse later) {
        headReads.addAll(later.headReads);
        if (rowDelete == null) {
            rowDelete = later.rowDelete;
        }
    }

    public List<HeadRead> headReads() {
        return headReads;
    }

    /** The first DELETE of single rows. */
    public @Nullable Site rowDelete() {
        return rowDelete;
    }
}
