package io.cqlint.analysis.sizing;

import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.Prose;

/** Words a change to a partition key, or an expiry, as something that the server allows on that table or view. */
public final class Repartitioning {
    private Repartitioning() {}

    /**
     * A view's key can hold only its table's key and one more column, so it usually cannot take an addition.
     *
     * @param addition such as "a time bucket"
     */
    public static String byAdding(String addition, Table table) {
        return table.isView()
                ? "replace the view with a table that has " + addition + " in its partition key"
                : "add " + addition + " to the partition key";
    }

    /** ", or set a TTL". Counters cannot expire, and a view's rows expire only with its table's. */
    public static String orExpiry(String ttl, Table table) {
        String base = table.identity().baseTable();
        return table.isCounter() ? "" : ", or set " + ttl + (base == null ? "" : " on " + Prose.name(base));
    }
}
