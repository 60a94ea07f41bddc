package io.cqlint.analysis.query;

import io.cqlint.analysis.schema.Column;
import io.cqlint.grammar.tree.Relation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A WHERE clause sorted by the part of the table that it restricts. The key's lists are in the key's order.
 *
 * @param token relations on {@code token(...)}
 * @param indexExpressions {@code expr(...)} relations, which only custom indexes understand
 */
public record Restrictions(
        List<Restriction> partition,
        List<Restriction> clustering,
        List<Restriction> others,
        List<Relation> token,
        List<Relation> indexExpressions) {
    public List<Restriction> all() {
        if (clustering.isEmpty() && others.isEmpty()) {
            return partition;
        }
        List<Restriction> all = new ArrayList<>(partition);
        all.addAll(clustering);
        all.addAll(others);
        return all;
    }

    public @Nullable Restriction on(Column column) {
        for (Restriction restriction :
                column.isPartitionKey() ? partition : column.isClustering() ? clustering : others) {
            for (Column restricted : restriction.columns()) {
                if (restricted.is(column)) {
                    return restriction;
                }
            }
        }
        return null;
    }

    public boolean fixes(Column column) {
        Restriction restriction = on(column);
        return restriction != null && restriction.kind() == Restriction.Kind.EQ;
    }

    public List<Column> unrestricted(List<Column> columns) {
        List<Column> missing = new ArrayList<>();
        for (Column column : columns) {
            if (on(column) == null) {
                missing.add(column);
            }
        }
        return missing;
    }

    static @Nullable Restriction first(List<Restriction> restrictions, Restriction.Kind kind) {
        for (Restriction restriction : restrictions) {
            if (restriction.kind() == kind) {
                return restriction;
            }
        }
        return null;
    }
}
