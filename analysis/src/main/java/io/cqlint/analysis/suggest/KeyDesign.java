package io.cqlint.analysis.suggest;

import io.cqlint.analysis.schema.Column;
import io.cqlint.grammar.parser.Cql;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The primary key that serves a query. Its columns carry their new roles and directions.
 *
 * @param elements by collection, the columns that hold the element which the query looks for: one, or a key and a value
 * @param listed the query lists several values of the partition key
 */
record KeyDesign(List<Column> partition, List<Column> clustering, Map<String, List<Column>> elements, boolean listed) {
    List<Column> columns() {
        List<Column> all = new ArrayList<>(partition);
        all.addAll(clustering);
        return all;
    }

    String primaryKey() {
        return primaryKey(List.of());
    }

    /** With more columns at the end of its partition key. */
    String primaryKey(List<String> added) {
        List<String> first = quoted(partition);
        first.addAll(added);
        List<String> parts = quoted(clustering);
        parts.add(0, "(" + String.join(", ", first) + ")");
        return "PRIMARY KEY (" + String.join(", ", parts) + ")";
    }

    /** Null if every column ascends, which is the default. */
    @Nullable
    String clusteringOrder() {
        StringJoiner order = new StringJoiner(", ", "CLUSTERING ORDER BY (", ")");
        boolean anyDescends = false;
        for (Column column : clustering) {
            order.add(Cql.quote(column.name()) + (column.descending() ? " DESC" : " ASC"));
            anyDescends |= column.descending();
        }
        return anyDescends ? order.toString() : null;
    }

    static List<String> quoted(List<Column> columns) {
        List<String> names = new ArrayList<>();
        for (Column column : columns) {
            names.add(Cql.quote(column.name()));
        }
        return names;
    }

    static boolean holds(List<Column> columns, String name) {
        for (Column column : columns) {
            if (column.name().equals(name)) {
                return true;
            }
        }
        return false;
    }
}
