package io.cqlint.analysis.query;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.analysis.verdict.Refused;
import io.cqlint.analysis.verdict.Unknowable;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.tree.Query.Ordering;
import io.cqlint.grammar.tree.Query.Select;
import io.cqlint.grammar.tree.Span;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Checks ORDER BY against the order that rows are stored in. */
final class OrderCheck {
    private OrderCheck() {}

    static void check(Select select, Table table, Restrictions where, AccessPlan plan, Scope scope) {
        Span clause = select.orderBy();
        if (clause == null || select.isNearestSearch()) {
            return;
        }
        if (scope.target().has(Feature.ORDER_BY_INDEX)
                && IndexSupport.isIndexed(
                        table, scope.column(table, select.orderings().get(0).column()))) {
            throw new Unknowable("an index may order the rows");
        }
        // Naming a column again only changes its direction.
        Map<String, Ordering> orderings = new LinkedHashMap<>();
        for (Ordering ordering : select.orderings()) {
            orderings.put(ordering.column().text(), ordering);
        }
        int next = 0;
        Ordering first = null;
        boolean reversed = false;
        for (Ordering ordering : orderings.values()) {
            Column column = scope.column(table, ordering.column());
            checkPlace(ordering, column, next, table, where);
            next = column.position() + 1;
            if (first == null) {
                first = ordering;
                reversed = ordering.descending() != column.descending();
            } else if (reversed != (ordering.descending() != column.descending())) {
                String flipped =
                        Prose.name((reversed ? first : ordering).column().text());
                String kept = Prose.name((reversed ? ordering : first).column().text());
                throw refuse(
                        table,
                        ordering.span(),
                        "it reverses " + flipped + " but not " + kept,
                        "order by `" + spell(table, orderings.keySet(), false) + "` or by `"
                                + spell(table, orderings.keySet(), true) + "`");
            }
        }
        if (!plan.indexes().isEmpty()) {
            throw new Refusal(
                            RefusalKind.ORDER_BY,
                            clause,
                            "rows found through an index cannot be ordered",
                            "sort in the client")
                    .labelled(plan.indexes().get(0).definedAt(), "the query uses this index")
                    .raise();
        }
        if (plan.crossesCluster()) {
            throw refuse(
                    table,
                    clause,
                    "rows are ordered only inside a partition, and the query names none",
                    "restrict " + Column.list(table.partitionKey()) + " with =, or sort in the client");
        }
    }

    private static void checkPlace(Ordering ordering, Column column, int next, Table table, Restrictions where) {
        String name = Prose.name(column.name());
        if (!column.isClustering()) {
            String help = table.clustering().isEmpty()
                    ? "sort in the client"
                    : "order by " + Prose.name(table.clustering().get(0).name()) + ", or sort in the client";
            throw refuse(table, ordering.span(), name + " is not a clustering column", help);
        }
        String sequence = "order by `" + spell(table, null, false) + "`, or by the first of these";
        if (column.position() < next) {
            throw refuse(
                    table,
                    ordering.span(),
                    name + " comes before "
                            + Prose.name(table.clustering().get(next - 1).name()) + " in the key",
                    sequence);
        }
        for (Column skipped : table.clustering().subList(next, column.position())) {
            if (!where.fixes(skipped)) {
                throw refuse(
                        table,
                        ordering.span(),
                        "rows are sorted by " + Prose.name(skipped.name()) + " before " + name,
                        sequence + "; a column fixed with = may be left out");
            }
        }
    }

    private static String spell(Table table, @Nullable Set<String> only, boolean reversed) {
        StringJoiner order = new StringJoiner(", ");
        for (Column column : table.clustering()) {
            if (only == null || only.contains(column.name())) {
                order.add(Cql.quote(column.name()) + (column.descending() == reversed ? " ASC" : " DESC"));
            }
        }
        return order.toString();
    }

    private static Refused refuse(Table table, Span span, String reason, String help) {
        Location orderedAt = table.key().orderedAt();
        return new Refusal(RefusalKind.ORDER_BY, span, reason, help)
                .labelled(orderedAt != null ? orderedAt : table.key().definedAt(), "rows are stored in this order")
                .raise();
    }
}
