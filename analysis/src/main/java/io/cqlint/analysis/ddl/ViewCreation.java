package io.cqlint.analysis.ddl;

import io.cqlint.analysis.Scope;
import io.cqlint.analysis.Unknowable;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Columns;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.sizing.TableSizing;
import io.cqlint.grammar.tree.Definition.CreateView;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Query.Selector;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** CREATE MATERIALIZED VIEW. */
final class ViewCreation {
    private final Definitions definitions;
    private final Scope scope;

    ViewCreation(Definitions definitions) {
        this.definitions = definitions;
        this.scope = definitions.scope;
    }

    void create(CreateView create) {
        Name name = create.name().name();
        Table base = scope.table(
                create.base().keyspace() == null
                        ? new QualifiedName(
                                create.name().keyspace(), create.base().name())
                        : create.base());
        Table existing = scope.schema().tables().get(base.keyspace(), name.text());
        if (!definitions.isNew(
                ObjectKind.VIEW, name, create.ifNotExists(), existing == null ? null : existing.definedAt())) {
            return;
        }
        List<Column> selected = new ArrayList<>(create.selectors().isEmpty() ? base.columns() : List.of());
        for (Selector selector : create.selectors()) {
            if (!(selector.value() instanceof ColumnRef column)) {
                throw new Unknowable("the view's columns are not known");
            }
            selected.add(scope.column(base, column.name()));
        }
        for (List<Name> part : List.of(create.key().partition(), create.key().clustering())) {
            for (Name column : part) {
                selected.add(scope.column(base, column));
            }
        }
        Map<String, Column> columns = new LinkedHashMap<>();
        for (Column column : selected) {
            columns.put(
                    column.name(),
                    new Column(column.name(), column.type(), Column.Kind.REGULAR, -1, false, column.definedAt()));
        }
        Table.Key key = new KeyLayout(definitions, columns).place(create.key(), create.layout());
        Table.Identity identity = new Table.Identity(
                base.keyspace(),
                name.text(),
                base.name(),
                Table.Origin.USER,
                scope.locate(create.name().span()),
                scope.locate(definitions.parsed.span()));
        TableSizing sizing =
                new TableSizing(null, null, base.sizing().columns()).overriddenBy(definitions.directives.sizing());
        definitions.history.put(new Table(
                identity,
                key,
                Columns.of(new ArrayList<>(columns.values())),
                OptionValue.of(create.layout().options(), scope.script()),
                List.of(),
                null,
                base.doubts(),
                sizing));
    }
}
