package io.cqlint.analysis.suggest;

import io.cqlint.analysis.query.Restriction;
import io.cqlint.analysis.query.Restrictions;
import io.cqlint.analysis.role.ColumnRoles;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.text.NameWords;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.Query.Ordering;
import io.cqlint.grammar.tree.Query.Select;
import io.cqlint.grammar.tree.Relation.Operator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Derives a primary key from a query: equalities, then lists, the range and the order, then what keeps rows apart. */
final class KeyDesigner {
    private final Select select;
    private final Table table;
    private final Restrictions where;
    private final Scope scope;
    private final List<Column> partition = new ArrayList<>();
    private final List<Column> clustering = new ArrayList<>();
    private final Map<String, List<Column>> elements = new HashMap<>();
    private final List<Restriction> lists = new ArrayList<>();
    private final List<Restriction> ranges = new ArrayList<>();

    private KeyDesigner(Select select, Table table, Restrictions where, Scope scope) {
        this.select = select;
        this.table = table;
        this.where = where;
        this.scope = scope;
    }

    static KeyDesign design(Select select, Table table, Restrictions where, Scope scope) throws NoDesign {
        return new KeyDesigner(select, table, where, scope).design();
    }

    private KeyDesign design() throws NoDesign {
        if (!where.token().isEmpty()) {
            throw new NoDesign(
                    "a token range spans many partitions in any table", "Keep it off the path of user requests");
        }
        if (!where.indexExpressions().isEmpty() || select.isNearestSearch()) {
            throw new NoDesign(
                    "only an index can answer " + (select.isNearestSearch() ? "ANN OF" : "expr()"),
                    "Query the column through an index made for it");
        }
        for (Restriction restriction : where.all()) {
            sort(restriction);
        }
        if (ranges.size() > 1) {
            throw new NoDesign(
                    "it has ranges on " + Prose.name(ranges.get(0).column().name()) + " and "
                            + Prose.name(ranges.get(1).column().name()) + ", and rows are stored in one order",
                    "Key a table for the range that leaves the fewest rows, and check the other in the application");
        }
        boolean listed = partition.isEmpty();
        if (listed) {
            partitionByList();
        }
        if (select.perPartitionLimit() != null && !fixesAll(table.partitionKey())) {
            throw new NoDesign(
                    "PER PARTITION LIMIT counts in the partitions of " + Prose.name(table.name())
                            + ", which another key does not keep",
                    "Remove it, and limit the rows in the application");
        }
        List<Column> order = order();
        if (listed && !select.orderings().isEmpty()) {
            throw new NoDesign(
                    "it orders the rows of several partitions, one for each value after IN",
                    "Send one query for each value, and merge the results in the application");
        }
        placeRestricted(order);
        for (Column column : order) {
            cluster(column, column.descending());
        }
        // Rows that tie on ORDER BY come in the order that they did, so that LIMIT keeps the same ones.
        boolean reversed = !order.isEmpty()
                && order.get(0).isClustering()
                && order.get(0).descending()
                        != table.clustering().get(order.get(0).position()).descending();
        for (Column column :
                select.distinct() ? table.partitionKey() : table.key().columns()) {
            cluster(column, column.isClustering() && column.descending() != reversed);
        }
        return new KeyDesign(partition, clustering, elements, listed, null);
    }

    private void sort(Restriction restriction) throws NoDesign {
        switch (restriction.kind()) {
            case EQ -> {
                if (restriction.isTuple() && QueryText.tupleValues(restriction.relation()) == null) {
                    lists.add(restriction);
                } else {
                    for (Column column : restriction.columns()) {
                        partitionBy(column);
                    }
                }
            }
            case IN -> lists.add(restriction);
            case RANGE -> ranges.add(restriction);
            case CONTAINS -> partitionByElement(restriction);
            default ->
                throw new NoDesign(
                        "a key cannot match a pattern on "
                                + Prose.name(restriction.column().name()),
                        "For a prefix, use a range on a clustering column; otherwise use a search index");
        }
    }

    private void partitionByList() throws NoDesign {
        for (int i = 0; i < lists.size(); i++) {
            if (!lists.get(i).isTuple()) {
                partitionBy(lists.remove(i).column());
                return;
            }
        }
        if (!ranges.isEmpty() && ColumnRoles.isTime(ranges.get(0).column())) {
            throw new NoDesign(
                    "no column is compared with =, so nothing names a partition",
                    "Partition by a time bucket and a shard, cluster by "
                            + Prose.name(ranges.get(0).column().name()) + ", and query each bucket in the range");
        }
        throw new NoDesign(
                "no single column is compared with =, so nothing names a partition",
                "Restrict a column with =, or spread the rows over a fixed number of shards and query each");
    }

    private void partitionByElement(Restriction restriction) throws NoDesign {
        Column collection = restriction.column();
        List<CqlType> parts = collection.type().parts();
        if (restriction.relations().size() > 1 || parts.isEmpty()) {
            throw new NoDesign(
                    "it looks for several elements of " + Prose.name(collection.name()) + ", and a key holds one",
                    "Look up the rarest, and check the others in the application");
        }
        Operator operator = restriction.relation().operator();
        List<Column> added = new ArrayList<>();
        if (operator != Operator.CONTAINS) {
            added.add(element(collection, collection.name() + "_key", parts.get(0)));
        }
        if (operator != Operator.CONTAINS_KEY) {
            String singular = NameWords.singular(collection.name());
            added.add(element(
                    collection,
                    parts.size() == 1 && table.column(singular) == null ? singular : collection.name() + "_value",
                    parts.get(parts.size() - 1)));
        }
        elements.put(collection.name(), added);
    }

    private Column element(Column collection, String wanted, CqlType type) throws NoDesign {
        String name = wanted;
        while (table.column(name) != null || KeyDesign.holds(partition, name)) {
            name += "_";
        }
        partitionBy(new Column(name, type, Column.Kind.REGULAR, -1, false, collection.definedAt()));
        return partition.get(partition.size() - 1);
    }

    private boolean fixesAll(List<Column> columns) {
        for (Column column : columns) {
            if (!where.fixes(column)) {
                return false;
            }
        }
        return true;
    }

    /** The columns of ORDER BY, or else of GROUP BY, that vary inside a partition, in the direction asked for. */
    private List<Column> order() {
        Map<String, Column> order = new LinkedHashMap<>();
        for (Ordering ordering : select.orderings()) {
            Column column = scope.column(table, ordering.column());
            order.put(
                    column.name(),
                    new Column(
                            column.name(),
                            column.type(),
                            column.kind(),
                            column.position(),
                            ordering.descending(),
                            column.definedAt()));
        }
        if (order.isEmpty()) {
            for (Expression group : select.groups()) {
                if (group instanceof ColumnRef column) {
                    order.put(column.name().text(), scope.column(table, column.name()));
                }
            }
        }
        for (Column column : partition) {
            order.remove(column.name());
        }
        return new ArrayList<>(order.values());
    }

    /** The listed columns must lead the clustering key and the range must follow, and the order must agree with both. */
    private void placeRestricted(List<Column> order) throws NoDesign {
        while (!lists.isEmpty() || !ranges.isEmpty()) {
            List<Restriction> candidates = lists.isEmpty() ? ranges : lists;
            int next = 0;
            for (int i = 0; i < candidates.size() && clustering.size() < order.size(); i++) {
                if (candidates.get(i).column().is(order.get(clustering.size()))) {
                    next = i;
                }
            }
            for (Column column : candidates.remove(next).columns()) {
                Column wanted = clustering.size() < order.size() ? order.get(clustering.size()) : column;
                if (!wanted.is(column)) {
                    throw new NoDesign(
                            "it selects by " + Prose.name(column.name()) + " but "
                                    + (select.orderings().isEmpty() ? "groups" : "orders") + " by "
                                    + Prose.name(wanted.name()) + ", and rows are stored in one order",
                            "Key a table for the restriction, and "
                                    + (select.orderings().isEmpty() ? "group" : "sort") + " in the application");
                }
                cluster(column, wanted.descending());
            }
        }
    }

    private void partitionBy(Column column) throws NoDesign {
        partition.add(keyed(column, Column.Kind.PARTITION, partition.size(), false));
    }

    private void cluster(Column column, boolean descending) throws NoDesign {
        if (!KeyDesign.holds(partition, column.name()) && !KeyDesign.holds(clustering, column.name())) {
            clustering.add(keyed(column, Column.Kind.CLUSTERING, clustering.size(), descending));
        }
    }

    private Column keyed(Column column, Column.Kind kind, int position, boolean descending) throws NoDesign {
        CqlType type = column.type();
        if (type == NativeType.COUNTER || type.isMultiCell() || scope.holdsDuration(type)) {
            throw new NoDesign(
                    Prose.name(column.name()) + " is `" + type + "`, which cannot be part of a key",
                    "Copy what the query needs of it into a plain column, and query by that");
        }
        return new Column(column.name(), type, kind, position, descending, column.definedAt());
    }
}
