package io.cqlint.rules.migration;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.type.CqlType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words for comparing two definitions of one table or type. */
final class Descriptions {
    private Descriptions() {}

    /** The column's type, as in {@code `text static`}; null if a placeholder hides it. */
    static @Nullable String type(CqlType type, boolean isStatic) {
        return isKnown(type) ? "`" + type.toString().replace("varchar", "text") + (isStatic ? " static`" : "`") : null;
    }

    static @Nullable String type(Column column) {
        return type(column.type(), column.isStatic());
    }

    static boolean differ(@Nullable String a, @Nullable String b) {
        return a != null && b != null && !a.equals(b);
    }

    /** As in {@code `((a, b), c DESC)`}. */
    static String key(Table table) {
        List<String> partition = new ArrayList<>();
        for (Column column : table.partitionKey()) {
            partition.add(column.name());
        }
        List<String> clustering = new ArrayList<>();
        for (Column column : table.clustering()) {
            clustering.add(column.name() + (column.descending() ? " DESC" : ""));
        }
        return key(partition, clustering);
    }

    static String key(List<String> partition, List<String> clustering) {
        String first = partition.size() == 1 ? partition.get(0) : "(" + String.join(", ", partition) + ")";
        return "`(" + first + (clustering.isEmpty() ? "" : ", " + String.join(", ", clustering)) + ")`";
    }

    private static boolean isKnown(CqlType type) {
        for (CqlType part : type.parts()) {
            if (!isKnown(part)) {
                return false;
            }
        }
        return !(type instanceof CqlType.Unknown);
    }
}
