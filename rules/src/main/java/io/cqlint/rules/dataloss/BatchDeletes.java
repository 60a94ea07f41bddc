package io.cqlint.rules.dataloss;

import io.cqlint.analysis.query.Restriction;
import io.cqlint.analysis.query.Restrictions;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.usage.WrittenColumns;
import io.cqlint.analysis.usage.WrittenConstants;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.Query.Assignment;
import io.cqlint.grammar.tree.Query.Delete;
import io.cqlint.grammar.tree.Query.Insert;
import io.cqlint.grammar.tree.Query.Operation;
import io.cqlint.grammar.tree.Query.Update;
import io.cqlint.grammar.tree.Query.Write;
import io.cqlint.grammar.tree.Relation;
import io.cqlint.grammar.tree.Relation.Operator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The DELETEs of one batch, filed by timestamp and by the key values that they fix, so that a large batch takes linear time. */
final class BatchDeletes {
    /** Several IN lists multiply. Combinations past this many are not compared. */
    private static final int MOST_KEYS = 1_000;

    private final Map<String, List<TableAccess>> byPrefix = new HashMap<>();

    BatchDeletes(List<TableAccess> accesses) {
        for (TableAccess access : accesses) {
            Restrictions where = access.restrictions();
            if (!(access.query() instanceof Delete) || where == null) {
                continue;
            }
            List<String> prefixes = start(access);
            for (Restriction restriction : where.all()) {
                if (restriction.kind() != Restriction.Kind.RANGE) {
                    prefixes = extend(prefixes, restriction);
                }
            }
            for (String prefix : prefixes) {
                byPrefix.computeIfAbsent(prefix, key -> new ArrayList<>()).add(access);
            }
        }
    }

    /** A DELETE that certainly hides something that this statement writes. */
    @Nullable
    Delete shadowing(TableAccess write) {
        Restrictions where = write.restrictions();
        if (byPrefix.isEmpty() || where == null || write.query() instanceof Delete) {
            return null;
        }
        List<String> prefixes = start(write);
        for (Restriction restriction : where.all()) {
            prefixes = extend(prefixes, restriction);
            for (String prefix : prefixes) {
                for (TableAccess delete : byPrefix.getOrDefault(prefix, List.of())) {
                    if (coversRow(delete, where) && coversColumn((Delete) delete.query(), write)) {
                        return (Delete) delete.query();
                    }
                }
            }
        }
        return null;
    }

    private static List<String> start(TableAccess access) {
        Expression timestamp = ((Write) access.query()).using().timestamp();
        String time = timestamp == null ? "" : WrittenConstants.identity(timestamp);
        return time == null
                ? List.of()
                : List.of(access.table().keyspace() + '\0' + access.table().name() + '\0' + time);
    }

    private static List<String> extend(List<String> prefixes, Restriction restriction) {
        List<Expression> values = restriction.values();
        List<String> longer = new ArrayList<>();
        if (values != null) {
            for (Expression value : values) {
                String identity = WrittenConstants.identity(value);
                for (int i = 0; identity != null && i < prefixes.size() && longer.size() < MOST_KEYS; i++) {
                    longer.add(prefixes.get(i) + '\0' + identity);
                }
            }
        }
        return longer;
    }

    /** The fixed values are known to match, which leaves a range. */
    private static boolean coversRow(TableAccess delete, Restrictions written) {
        for (Restriction range : Objects.requireNonNull(delete.restrictions()).clustering()) {
            if (range.kind() != Restriction.Kind.RANGE) {
                continue;
            }
            Restriction fixed = written.on(range.column());
            Long value = fixed == null
                    ? null
                    : WrittenConstants.whole(fixed.relation().value());
            for (Relation bound : range.relations()) {
                Long limit = WrittenConstants.whole(bound.value());
                if (value == null || limit == null || !holds(bound.operator(), value.compareTo(limit))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean holds(Operator bound, int comparison) {
        return comparison == 0
                ? bound == Operator.LE || bound == Operator.GE
                : bound.isLowerBound() == (comparison > 0);
    }

    private static boolean coversColumn(Delete delete, TableAccess write) {
        List<String> stored = new ArrayList<>();
        if (write.query() instanceof Insert insert) {
            for (int i = 0;
                    i < Math.min(insert.columns().size(), insert.values().size());
                    i++) {
                if (!WrittenConstants.isNull(insert.values().get(i))) {
                    stored.add(insert.columns().get(i).text());
                }
            }
        } else {
            for (Assignment assignment : ((Update) write.query()).assignments()) {
                String column = WrittenColumns.columnOf(assignment.target());
                if (column != null
                        && assignment.operation() != Operation.SUBTRACT
                        && !WrittenConstants.isNull(assignment.value())) {
                    stored.add(column);
                }
            }
        }
        for (Expression target : delete.targets()) {
            if (target instanceof ColumnRef column
                    && stored.contains(column.name().text())) {
                return true;
            }
        }
        return delete.targets().isEmpty() && !stored.isEmpty();
    }
}
