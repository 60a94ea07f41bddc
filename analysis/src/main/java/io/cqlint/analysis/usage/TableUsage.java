package io.cqlint.analysis.usage;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.AccessPlan;
import io.cqlint.analysis.query.Restriction;
import io.cqlint.analysis.query.Restrictions;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.role.ColumnRoles;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Index;
import io.cqlint.analysis.source.Script;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Query;
import io.cqlint.grammar.tree.Query.Condition;
import io.cqlint.grammar.tree.Query.Delete;
import io.cqlint.grammar.tree.Query.Ordering;
import io.cqlint.grammar.tree.Query.Select;
import io.cqlint.grammar.tree.Query.Write;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A small summary of the statements that use one table, for rules that judge a whole project. It holds no tree. */
public final class TableUsage {
    private final WriteTtls ttls = new WriteTtls();
    private final ConditionalWrites conditions = new ConditionalWrites();
    private final QueueUse queue = new QueueUse();
    private final Set<String> searchedColumns = new HashSet<>();
    private boolean unplannedRead;
    private boolean beyondSeeds;
    private boolean deletes;
    private boolean rangeDeletes;
    private boolean readsFromATime;

    /** @param condition the first in the statement, which in a batch guards every write */
    void record(TableAccess access, @Nullable Condition condition, StatementFacts facts) {
        Restrictions where = access.restrictions();
        AccessPlan plan = access.plan();
        boolean certain = facts.refusals().isEmpty() && !facts.parsed().incomplete();

        Script script = facts.scope().script();
        beyondSeeds = beyondSeeds
                || script.host() != null
                || !(access.query() instanceof Query.Insert insert)
                || insert.values().stream().anyMatch(Expression.Marker.class::isInstance);
        if (access.query() instanceof Select select) {
            if (where == null || plan == null || !certain) {
                unplannedRead = true;
            } else if (!plan.indexes().isEmpty() || select.isNearestSearch()) {
                recordSearch(select, where);
            } else if (!plan.crossesCluster()) {
                queue.recordRead(select, access.table(), where, facts);
                for (Restriction restriction : where.clustering()) {
                    readsFromATime = readsFromATime || startsAtATime(restriction);
                }
            }
            return;
        }
        Write write = (Write) access.query();
        if (certain) {
            conditions.record(write, access.table(), condition, facts);
        }
        deletes |= write instanceof Delete;
        if (!(write instanceof Delete delete)) {
            ttls.record(write, facts.parsed().incomplete());
        } else if (certain && where != null) {
            queue.recordDelete(delete, access.table(), where, facts);
            for (Restriction restriction : where.clustering()) {
                rangeDeletes |= restriction.kind() == Restriction.Kind.RANGE;
            }
        }
    }

    private static boolean startsAtATime(Restriction restriction) {
        return restriction.kind() == Restriction.Kind.RANGE
                && ColumnRoles.isTime(restriction.column())
                && restriction.relations().stream()
                        .anyMatch(relation -> relation.operator().isLowerBound());
    }

    /** Among several indexes that fit, the server chooses by its statistics, so each of them counts. */
    private void recordSearch(Select select, Restrictions where) {
        for (Restriction restriction : where.all()) {
            for (Column column : restriction.columns()) {
                searchedColumns.add(column.name());
            }
        }
        for (Ordering ordering : select.orderings()) {
            searchedColumns.add(ordering.column().text());
        }
    }

    /** Adds statements that come later in the project's order. */
    void addAll(TableUsage later) {

        unplannedRead |= later.unplannedRead;
        beyondSeeds |= later.beyondSeeds;
        deletes |= later.deletes;
        rangeDeletes |= later.rangeDeletes;
        readsFromATime |= later.readsFromATime;
        searchedColumns.addAll(later.searchedColumns);
        ttls.addAll(later.ttls);
        conditions.addAll(later.conditions);
        queue.addAll(later.queue);
    }

    public WriteTtls ttls() {
        return ttls;
    }

    public ConditionalWrites conditions() {
        return conditions;
    }

    public QueueUse queue() {
        return queue;
    }

    /** Whether any statement is more than an INSERT of fixed values in a CQL file. */
    boolean goesBeyondSeeds() {
        return beyondSeeds;
    }

    public boolean hasDeletes() {
        return deletes;
    }

    /** Whether a DELETE removes a range of rows, as a job that trims old ones does. */
    public boolean hasRangeDeletes() {
        return rangeDeletes;
    }

    /** Whether a SELECT takes the rows since some time, as is done where a partition is too long to read whole. */
    public boolean readsFromATime() {
        return readsFromATime;
    }

    /** False only if no SELECT can use the index. */
    public boolean mayUse(Index index) {
        return unplannedRead || index.kind() == Index.Kind.CUSTOM || searchedColumns.contains(index.column());
    }
}
