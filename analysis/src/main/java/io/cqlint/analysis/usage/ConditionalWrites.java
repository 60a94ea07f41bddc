package io.cqlint.analysis.usage;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.schema.Table;
import io.cqlint.grammar.tree.Query.Condition;
import io.cqlint.grammar.tree.Query.Write;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The first write of each of a table's columns with a condition, and the first without. */
public final class ConditionalWrites {
    /** Stands for every column, as in a DELETE of rows. No column has an empty name. */
    private static final String ROW = "";

    /** {@code column} is null if both write whole rows. */
    public record Mix(@Nullable String column, Site conditional, Site plain) {}

    private final Map<String, Site> conditional = new LinkedHashMap<>();
    private final Map<String, Site> plain = new LinkedHashMap<>();

    /** @param condition the write's own, or that of another in its batch */
    void record(Write write, Table table, @Nullable Condition condition, StatementFacts facts) {
        Map<String, Site> sites = condition == null ? plain : conditional;
        List<String> columns = WrittenColumns.of(write, table);
        for (String column : columns.isEmpty() ? List.of(ROW) : columns) {
            if (!sites.containsKey(column)) {
                sites.put(column, Site.of(condition == null ? write.table().span() : condition.span(), facts));
            }
        }
    }

    void addAll(ConditionalWrites later) {
        addMissing(conditional, later.conditional);
        addMissing(plain, later.plain);
    }

    private static void addMissing(Map<String, Site> sites, Map<String, Site> later) {
        for (Map.Entry<String, Site> entry : later.entrySet()) {
            sites.putIfAbsent(entry.getKey(), entry.getValue());
        }
    }

    /** The first conditional write of something that is also written without a condition. */
    public @Nullable Mix firstMix() {
        for (Map.Entry<String, Site> guarded : conditional.entrySet()) {
            String column = guarded.getKey();
            Site other = plain.getOrDefault(column, plain.get(ROW));
            if (other != null) {
                return new Mix(column.equals(ROW) ? null : column, guarded.getValue(), other);
            }
            if (column.equals(ROW) && !plain.isEmpty()) {
                Map.Entry<String, Site> first = plain.entrySet().iterator().next();
                return new Mix(first.getKey(), guarded.getValue(), first.getValue());
            }
        }
        return null;
    }
}
