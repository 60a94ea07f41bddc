package io.cqlint.analysis.ddl;

import io.cqlint.analysis.Prose;
import io.cqlint.analysis.Refusal;
import io.cqlint.analysis.RefusalKind;
import io.cqlint.analysis.Refused;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Columns;
import io.cqlint.analysis.schema.Doubts;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Table;
import io.cqlint.grammar.tree.Definition.ColumnDefinition;
import io.cqlint.grammar.tree.Definition.CreateTable;
import io.cqlint.grammar.tree.Definition.PrimaryKey;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.ObjectKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** CREATE TABLE. */
final class TableCreation {
    private final Definitions definitions;

    TableCreation(Definitions definitions) {
        this.definitions = definitions;
    }

    void create(CreateTable create) {
        Name name = create.name().name();
        String keyspace = definitions.scope.keyspaceOf(create.name());
        PrimaryKey primaryKey = onlyKey(create);
        Table existing = definitions.scope.schema().tables().get(keyspace, name.text());
        if (!definitions.isNew(
                ObjectKind.TABLE, name, create.ifNotExists(), existing == null ? null : existing.definedAt())) {
            return;
        }
        Map<String, Column> columns = new LinkedHashMap<>();
        boolean holes = definitions.parsed.incomplete();
        for (ColumnDefinition definition : create.columns()) {
            holes |= definition.name().isHole();
            Column column = column(definitions, definition, keyspace);
            Column earlier = columns.put(column.name(), column);
            if (earlier != null && !definition.name().isHole()) {
                throw new Refusal(
                                RefusalKind.DUPLICATE_DEFINITION,
                                definition.name().span(),
                                "the column " + Prose.name(column.name()) + " is declared twice",
                                "remove or rename one")
                        .labelled(earlier.definedAt(), "first declared here")
                        .raise();
            }
        }
        Table.Key key = new KeyLayout(definitions, columns).place(primaryKey, create.layout());
        Table.Identity identity = new Table.Identity(
                keyspace,
                name.text(),
                null,
                Table.Origin.USER,
                definitions.locate(create.name().span()),
                definitions.locate(definitions.parsed.span()));
        definitions.history.put(new Table(
                identity,
                key,
                Columns.of(new ArrayList<>(columns.values())),
                OptionValue.of(create.layout().options(), definitions.scope.script()),
                List.of(),
                null,
                holes ? Doubts.ANYTHING : Doubts.NONE,
                definitions.directives.sizing()));
    }

    static Column column(Definitions definitions, ColumnDefinition definition, String keyspace) {
        return new Column(
                definition.name().text(),
                definitions.resolve(definition.type(), keyspace),
                definition.isStatic() ? Column.Kind.STATIC : Column.Kind.REGULAR,
                -1,
                false,
                definitions.locate(definition.name().span()));
    }

    private PrimaryKey onlyKey(CreateTable create) {
        List<PrimaryKey> keys = create.keys();
        if (keys.isEmpty()) {
            throw new Refused(
                    RefusalKind.PRIMARY_KEY,
                    create.name().span(),
                    "the table has no PRIMARY KEY",
                    "add `PRIMARY KEY (partition_column, clustering_column)` to the column list");
        }
        if (keys.size() > 1) {
            throw new Refusal(
                            RefusalKind.PRIMARY_KEY,
                            keys.get(1).span(),
                            "the table has a second PRIMARY KEY",
                            "list all key columns in one `PRIMARY KEY (a, b)`")
                    .labelled(definitions.locate(keys.get(0).span()), "the first")
                    .raise();
        }
        return keys.get(0);
    }
}
