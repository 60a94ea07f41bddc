package io.cqlint.analysis.ddl;

import io.cqlint.analysis.Prose;
import io.cqlint.analysis.Refusal;
import io.cqlint.analysis.RefusalKind;
import io.cqlint.analysis.Scope;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Doubts;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.source.Location;
import io.cqlint.grammar.tree.Change;
import io.cqlint.grammar.tree.Change.AddColumns;
import io.cqlint.grammar.tree.Change.DropColumns;
import io.cqlint.grammar.tree.Change.Rename;
import io.cqlint.grammar.tree.Change.SetOptions;
import io.cqlint.grammar.tree.Definition.Alter;
import io.cqlint.grammar.tree.Definition.ColumnDefinition;
import io.cqlint.grammar.tree.Name;

/** ALTER TABLE and ALTER MATERIALIZED VIEW. */
final class TableAlteration {
    private final Definitions definitions;
    private final Scope scope;

    TableAlteration(Definitions definitions) {
        this.definitions = definitions;
        this.scope = definitions.scope;
    }

    void alter(Alter alter) {
        Table table = alter.ifExists() ? scope.findTable(alter.name()) : scope.table(alter.name());
        if (table == null) {
            return;
        }
        Change change = alter.change();
        if (change instanceof AddColumns add) {
            for (ColumnDefinition column : add.columns()) {
                table = add(table, column, add.ifNotExists());
            }
        } else if (change instanceof DropColumns drop) {
            for (Name name : drop.columns()) {
                if (!drop.ifExists() || table.column(name.text()) != null) {
                    table = table.replacing(scope.column(table, name), null, scope.locate(name.span()));
                }
            }
        } else if (change instanceof Rename rename) {
            for (int i = 0; i < rename.from().size(); i++) {
                Column column = scope.column(table, rename.from().get(i));
                Location at = scope.locate(rename.to().get(i).span());
                table = table.replacing(
                        column, column.renamed(rename.to().get(i).text(), at), at);
            }
        } else if (change instanceof SetOptions set) {
            table = table.withOptions(OptionValue.of(set.options(), scope.script()));
        }
        definitions.history.put(table.withSizing(definitions.directives.sizing()));
    }

    private Table add(Table table, ColumnDefinition definition, boolean ifNotExists) {
        if (definition.name().isHole()) {
            return table.withDoubts(Doubts.ANYTHING);
        }
        Column existing = table.column(definition.name().text());
        if (existing == null) {
            return table.withColumn(TableCreation.column(definitions, definition, table.keyspace()));
        }
        if (ifNotExists) {
            return table;
        }
        throw new Refusal(
                        RefusalKind.DUPLICATE_DEFINITION,
                        definition.name().span(),
                        Prose.name(table.name()) + " already has a column " + Prose.name(existing.name()),
                        "choose another name")
                .labelled(existing.definedAt(), "declared here")
                .raise();
    }
}
