package io.cqlint.analysis.query;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.analysis.verdict.Refused;
import java.util.ArrayList;
import java.util.List;

/** Says why a restriction needs filtering, and what would serve it. */
public final class FilterWording {
    private FilterWording() {}

    public static String reason(AccessPlan.Filter filter, Table table, Restrictions where) {
        Column column = filter.restriction().column();
        String name = Prose.name(column.name());
        return switch (filter.cause()) {
            case PARTIAL_PARTITION_KEY -> name + " is only part of the partition key, which is hashed as a whole";
            case PARTITION_KEY_RANGE -> name + " is in the partition key, which is hashed and so has no ranges";
            case NO_PARTITION_KEY -> name + " orders rows inside a partition, and no partition is named";
            case CLUSTERING_GAP ->
                name + " comes after " + Column.list(skipped(column, table, where))
                        + " in the key, which the query does not fix";
            case AFTER_RANGE -> name + " comes after a clustering column that is restricted by a range";
            case INSIDE_KEY_VALUE -> "the key finds whole values of " + name + ", not parts of them";
            case NOT_IN_KEY -> name + " is not in the primary key and has no index";
            case UNFIT_INDEX ->
                "the index on " + name + " cannot answer `"
                        + filter.restriction().relation().operator().cql() + "`";
            case SECOND_INDEX -> "one index finds the rows, and it does not answer all that is asked of " + name;
        };
    }

    public static String help(AccessPlan.Filter filter, Table table, Restrictions where) {
        Column column = filter.restriction().column();
        String name = Prose.name(column.name());
        return switch (filter.cause()) {
            case PARTIAL_PARTITION_KEY, NO_PARTITION_KEY -> {
                List<Column> missing = where.unrestricted(table.partitionKey());
                yield missing.isEmpty()
                        ? "restrict the whole partition key with ="
                        : "restrict " + Column.list(missing) + " with = as well";
            }
            case PARTITION_KEY_RANGE -> "make " + name + " a clustering column, which can be read by range";
            case CLUSTERING_GAP -> "restrict " + Column.list(skipped(column, table, where)) + " with = or IN as well";
            case AFTER_RANGE ->
                "only the last restricted clustering column can have a range; to start from a row, compare them as a tuple";
            case INSIDE_KEY_VALUE -> "make each element a row, with the element as a key column";
            case NOT_IN_KEY, UNFIT_INDEX, SECOND_INDEX ->
                column.isKey()
                        ? "restrict the clustering columns in the key's order, so that no index is needed"
                        : "query a table that has " + name + " in its primary key";
        };
    }

    private static List<Column> skipped(Column column, Table table, Restrictions where) {
        List<Column> skipped = new ArrayList<>();
        for (Column earlier : table.clustering().subList(0, column.position())) {
            Restriction restriction = where.on(earlier);
            if (restriction == null || !restriction.pinsValues()) {
                skipped.add(earlier);
            }
        }
        return skipped;
    }

    static Refused refuse(RefusalKind kind, AccessPlan.Filter filter, Table table, Restrictions where) {
        return new Refusal(kind, filter.restriction().span(), reason(filter, table, where), help(filter, table, where))
                .labelled(table.key().definedAt(), "the primary key")
                .raise();
    }
}
