package io.cqlint.analysis.mapping;

import io.cqlint.analysis.verdict.RefusalKind;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * An object mapper, as findings speak of it.
 *
 * @param name fit to open a sentence, such as "Spring Data"
 * @param statesTypes its entities spell out each column's CQL type, so that none is a guess
 * @param listsAllColumns an entity lists every column of its table, so a query on another column is an error
 * @param createsTables whether the project has the mapper create its tables, so that they have only the indexes that
 *     their entities ask for. It may read settings files, so it is asked only when a verdict depends on it.
 * @param mayCreateTables also true if the project has it create tables, but perhaps not this entity's
 * @param addsColumns where it creates tables, it also adds an entity's new columns to one that exists
 * @param hints what to do about a kind of refusal, in the mapper's own terms; it comes before the general help
 * @param terms the mapper's words for CQL's, such as {@code @AllowFiltering} for {@code ALLOW FILTERING}
 */
public record Mapper(
        String name,
        boolean statesTypes,
        boolean listsAllColumns,
        BooleanSupplier createsTables,
        BooleanSupplier mayCreateTables,
        boolean addsColumns,
        Map<RefusalKind, String> hints,
        Map<String, String> terms) {
    public Mapper(String name, boolean statesTypes, Map<RefusalKind, String> hints, Map<String, String> terms) {
        this(name, statesTypes, true, () -> false, () -> false, false, hints, terms);
    }

    public Mapper creatingTablesIf(BooleanSupplier condition) {
        return creatingTablesIf(condition, condition);
    }

    public Mapper creatingTablesIf(BooleanSupplier surely, BooleanSupplier possibly) {
        return new Mapper(name, statesTypes, listsAllColumns, surely, possibly, addsColumns, hints, terms);
    }

    public Mapper addingColumns() {
        return new Mapper(name, statesTypes, listsAllColumns, createsTables, mayCreateTables, true, hints, terms);
    }

    public Mapper withHint(RefusalKind kind, String hint) {
        Map<RefusalKind, String> all = new HashMap<>(hints);
        all.put(kind, hint);
        return new Mapper(name, statesTypes, listsAllColumns, createsTables, mayCreateTables, addsColumns, all, terms);
    }

    /** Help that was worded for CQL, as this mapper's users need it. */
    public @Nullable String help(@Nullable RefusalKind kind, @Nullable String general) {
        String hint = kind == null ? null : hints.get(kind);
        if (general == null) {
            return hint;
        }
        String translated = general;
        for (Map.Entry<String, String> term : terms.entrySet()) {
            translated = translated.replace(term.getKey(), term.getValue());
        }
        return hint == null ? translated : hint + "; " + translated;
    }
}
