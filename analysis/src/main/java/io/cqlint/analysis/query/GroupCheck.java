package io.cqlint.analysis.query;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.value.Selection;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.analysis.verdict.Refused;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.Call;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.Query.Select;
import java.util.List;
import java.util.Set;

/** Checks GROUP BY, which can only follow the order that rows are stored in. */
final class GroupCheck {
    /** The functions that keep their argument's order. */
    private static final Set<String> MONOTONIC = Set.of("floor", "todate", "totimestamp", "tounixtimestamp");

    private GroupCheck() {}

    static void check(Select select, Table table, Restrictions where, Scope scope) {
        List<Expression> groups = select.groups();
        if (groups.isEmpty()) {
            return;
        }
        List<Column> key = table.key().columns();
        String inOrder = "group by the primary key's columns in order: " + Column.list(key);
        int next = 0;
        for (int i = 0; i < groups.size(); i++) {
            Expression group = groups.get(i);
            Column column = group instanceof ColumnRef reference
                    ? scope.column(table, reference.name())
                    : underFunction(group, i == groups.size() - 1, table, scope);
            String name = Prose.name(column.name());
            if (!column.isKey()) {
                throw refuse(table, group, name + " is not in the primary key", inOrder);
            }
            int position = column.position()
                    + (column.isClustering() ? table.partitionKey().size() : 0);
            if (position < next) {
                throw refuse(table, group, name + " is out of the key's sequence", inOrder);
            }
            for (Column skipped : key.subList(next, position)) {
                if (!where.fixes(skipped)) {
                    throw refuse(
                            table,
                            group,
                            Prose.name(skipped.name()) + " comes before " + name + " in the key",
                            "group by it too, or fix it with =");
                }
            }
            if (column.isClustering() && select.distinct()) {
                throw refuse(
                        table, group, "DISTINCT lists partitions, so it cannot group inside one", "remove DISTINCT");
            }
            next = position + 1;
        }
        if (next < table.partitionKey().size()) {
            throw refuse(
                    table,
                    groups.get(groups.size() - 1),
                    "it groups by only part of the partition key",
                    "group by " + Column.list(table.partitionKey()));
        }
    }

    private static Column underFunction(Expression group, boolean last, Table table, Scope scope) {
        Selection selection = new Selection(scope, table);
        selection.add(group);
        if (selection.reads().size() != 1
                || !selection.reads().get(0).column().isClustering()
                || !last
                || !keepsOrder(group)) {
            throw refuse(
                    table,
                    group,
                    "the only expression that can be grouped by is a time function of one clustering column, in the last place",
                    "write it like `floor(taken_at, 1h)`");
        }
        return selection.reads().get(0).column();
    }

    private static boolean keepsOrder(Expression group) {
        return group instanceof ColumnRef
                || (group instanceof Call call
                        && MONOTONIC.contains(call.function().name().text().replace("_", ""))
                        && !call.arguments().isEmpty()
                        && keepsOrder(call.arguments().get(0)));
    }

    private static Refused refuse(Table table, Expression group, String reason, String help) {
        return new Refusal(RefusalKind.GROUP_BY, group.span(), reason, help)
                .labelled(table.key().definedAt(), "the primary key")
                .raise();
    }
}
