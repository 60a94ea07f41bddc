package io.cqlint.analysis.ddl;

import io.cqlint.analysis.ddl.option.WithClause;
import io.cqlint.analysis.schema.Attachments;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Columns;
import io.cqlint.analysis.schema.Doubts;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.ObjectNames;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.scope.TypeResolver;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.ServerSigns;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.analysis.verdict.Refused;
import io.cqlint.analysis.verdict.Unknowable;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.tree.Definition;
import io.cqlint.grammar.tree.Definition.ColumnDefinition;
import io.cqlint.grammar.tree.Definition.CreateTable;
import io.cqlint.grammar.tree.Definition.PrimaryKey;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** CREATE TABLE. */
final class TableCreation {
    /** DSE adds this column to a table that gets a search index. */
    private static final Doubts SEARCH_COLUMN = new Doubts(Set.of(ServerSigns.SEARCH_COLUMN), false);

    private final Definitions definitions;
    private final Scope scope;

    TableCreation(Definitions definitions) {
        this.definitions = definitions;
        this.scope = definitions.scope;
    }

    void create(CreateTable create) {
        Name name = create.name().name();
        String keyspace = definitions.keyspaceToCreateIn(create.name());
        checkDeclarations(create);
        PrimaryKey primaryKey = onlyKey(create);
        WithClause with = definitions.options(create.layout().options());
        Table existing = scope.schema().tables().get(keyspace, name.text());
        boolean isNew = definitions.isNew(
                existing != null && existing.isView() ? ObjectKind.VIEW : ObjectKind.TABLE,
                name,
                create.ifNotExists(),
                existing == null ? null : existing.definedAt());
        if (!isNew
                && !(existing != null && existing.isView())
                && scope.target().has(Feature.SKIPS_EXISTING_DEFINITION)) {
            return;
        }
        ObjectNames.checkFileName(ObjectKind.TABLE, name, scope.target());
        Table table = build(create, keyspace, primaryKey);
        ExpiryColumn.checkMarks(create, table, definitions.parsed);
        definitions.checkTableOptions(with);
        NewColumns.checkCounterTtl(table, with);
        if (isNew) {
            definitions.history.put(table);
        }
    }

    void copy(Definition.CopyTable copy) {
        Name name = copy.name().name();
        String keyspace = definitions.keyspaceToCreateIn(copy.name());
        Table existing = scope.schema().tables().get(keyspace, name.text());
        if (!definitions.isNew(
                ObjectKind.TABLE, name, copy.ifNotExists(), existing == null ? null : existing.definedAt())) {
            return;
        }
        Table source = scope.findTable(copy.source());
        if (source == null) {
            throw new Unknowable("the table that it copies is not known; a dropped one can still be restored");
        }
        definitions.history.put(new Table(
                definitions.identity(keyspace, copy.name(), null),
                source.key(),
                Columns.of(source.columns().stream().toList()),
                source.options(),
                List.of(),
                null,
                source.doubts(),
                source.sizing(),
                Attachments.NONE));
    }

    private Table build(CreateTable create, String keyspace, PrimaryKey primaryKey) {
        String name = create.name().name().text();
        NewColumns added = new NewColumns(definitions, keyspace, name);
        Map<String, Column> columns = new LinkedHashMap<>();
        Attachments attachments = Attachments.NONE;
        boolean holes = definitions.parsed.incomplete() && !listsEveryColumn(create);
        for (ColumnDefinition definition : create.columns()) {
            holes |= definition.name().isHole();
            Column column = added.column(definition);
            columns.put(column.name(), column);
            attachments = added.mask(definition.mask(), column, attachments);
        }
        Table.Key key = new KeyLayout(definitions, columns, name, holes).place(primaryKey, create.layout());
        List<ColumnDefinition> outsideKey = new ArrayList<>();
        Column first = null;
        for (ColumnDefinition definition : create.columns()) {
            Column column = Objects.requireNonNull(columns.get(definition.name().text()));
            if (!column.isKey()) {
                first = first == null ? column : first;
                outsideKey.add(definition);
                added.checkNesting(definition, column);
                added.checkStatic(definition, key);
                NewColumns.checkCounterMix(definition, column, first);
            }
        }
        Span compact = create.layout().compactStorage();
        if (compact != null && !holes) {
            CompactStorage.checkLayout(compact, key, outsideKey, columns);
        }
        return new Table(
                definitions.identity(keyspace, create.name(), null),
                key,
                Columns.of(new ArrayList<>(columns.values())),
                OptionValue.of(create.layout().options(), scope.script()),
                List.of(),
                null,
                holes ? Doubts.ANYTHING : scope.target().has(Feature.SEARCH_COLUMN) ? SEARCH_COLUMN : Doubts.NONE,
                definitions.directives.sizing(),
                attachments);
    }

    /**
     * Whether the column list has no placeholder. If so, an incomplete statement can lack only options, and its columns
     * are all known.
     */
    private boolean listsEveryColumn(CreateTable create) {
        String text = scope.script().text();
        int depth = 0;
        for (int at = create.name().span().end(); at < definitions.parsed.span().end(); at++) {
            char c = text.charAt(at);
            if (c == Cql.HOLE || c == '$' || c == '{') {
                return false;
            }
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (c == ')' && depth == 0) {
                return create.columns().isEmpty()
                        || at
                                >= create.columns()
                                        .get(create.columns().size() - 1)
                                        .span()
                                        .end();
            }
        }
        return false;
    }

    /** What the server refuses even if the table exists. */
    private void checkDeclarations(CreateTable create) {
        Map<String, Name> declared = new HashMap<>();
        for (ColumnDefinition definition : create.columns()) {
            TypeResolver.checkFreezing(definition.type());
            Name name = definition.name();
            Name earlier = declared.put(name.text(), name);
            if (earlier != null && !name.isHole()) {
                throw new Refusal(
                                RefusalKind.DUPLICATE_DEFINITION,
                                name.span(),
                                "the column " + Prose.name(name.text()) + " is declared twice",
                                "remove or rename one")
                        .labelled(definitions.locate(earlier.span()), "first declared here")
                        .raise();
            }
        }
    }

    private PrimaryKey onlyKey(CreateTable create) {
        List<PrimaryKey> keys = create.keys();
        if (keys.isEmpty() && definitions.parsed.incomplete()) {
            throw new Unknowable("the primary key is not known");
        }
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
