package io.cqlint.analysis.ddl;

import io.cqlint.analysis.Scope;
import io.cqlint.analysis.schema.Index;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Table;
import io.cqlint.grammar.tree.Definition.CreateIndex;
import io.cqlint.grammar.tree.Definition.IndexTarget;
import io.cqlint.grammar.tree.Definition.IndexedPart;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.Literal;
import io.cqlint.grammar.tree.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** CREATE INDEX. */
final class IndexCreation {
    private final Definitions definitions;
    private final Scope scope;

    IndexCreation(Definitions definitions) {
        this.definitions = definitions;
        this.scope = definitions.scope;
    }

    void create(CreateIndex create) {
        Table table = scope.table(create.table());
        IndexTarget target =
                create.targets().isEmpty() ? null : create.targets().get(0);
        String column =
                target == null ? null : scope.column(table, target.column()).name();
        Name written = create.name();
        String name = written != null ? written.text() : table.name() + (column == null ? "" : "_" + column) + "_idx";
        OptionValue options = OptionValue.of(create.options(), scope.script()).get("options");
        List<Index> indexes = new ArrayList<>(table.indexes());
        indexes.add(new Index(
                name,
                kind(create.className()),
                column,
                target == null ? IndexedPart.DEFAULT : target.part(),
                options == null ? Map.of() : options.entries(),
                scope.locate(definitions.parsed.span())));
        definitions.history.put(table.withIndexes(indexes));
        definitions.history.putIndex(table, name);
    }

    private static Index.Kind kind(@Nullable Expression className) {
        if (!(className instanceof Literal literal)) {
            return className == null ? Index.Kind.LEGACY : Index.Kind.CUSTOM;
        }
        String name = literal.text().toLowerCase(Locale.ROOT);
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "sai", "storageattachedindex" -> Index.Kind.SAI;
            case "sasiindex" -> Index.Kind.SASI;
            case "legacy_local_table" -> Index.Kind.LEGACY;
            default -> Index.Kind.CUSTOM;
        };
    }
}
