package io.cqlint.ide.feature;

import io.cqlint.analysis.source.Script;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.Change;
import io.cqlint.grammar.tree.Definition;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Query;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.grammar.tree.TypeSyntax;
import io.cqlint.ide.text.Ranges;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.SymbolKind;
import org.jspecify.annotations.Nullable;

/** A CQL file's statements, with the columns that they declare. */
public final class DocumentSymbols {
    private final Script script;

    private DocumentSymbols(Script script) {
        this.script = script;
    }

    /** Empty for source code, whose outline belongs to its own language server. */
    public static List<DocumentSymbol> of(View view) {
        List<DocumentSymbol> symbols = new ArrayList<>();
        for (Script script : view.document().scripts()) {
            ScriptParser parser = script.parser();
            for (ParsedStatement parsed = parser.next();
                    parsed != null && script.host() == null;
                    parsed = parser.next()) {
                DocumentSymbol symbol = new DocumentSymbols(script).statement(parsed.tree(), parsed.span());
                if (symbol != null) {
                    symbols.add(symbol);
                }
            }
        }
        return symbols;
    }

    private @Nullable DocumentSymbol statement(Statement tree, Span whole) {
        if (tree instanceof Definition.CreateTable table) {
            return symbol(table.name().span(), "table", SymbolKind.Class, whole, columns(table.columns()));
        } else if (tree instanceof Definition.CreateView view) {
            return symbol(view.name().span(), "materialized view", SymbolKind.Class, whole, List.of());
        } else if (tree instanceof Definition.CreateType type) {
            return symbol(
                    type.name().span(),
                    "type",
                    SymbolKind.Struct,
                    whole,
                    type.fields().stream()
                            .map(field -> member(field.name(), field.type()))
                            .toList());
        } else if (tree instanceof Definition.CreateKeyspace keyspace) {
            return symbol(keyspace.name().span(), "keyspace", SymbolKind.Namespace, whole, List.of());
        } else if (tree instanceof Definition.CreateIndex index) {
            return index.name() == null
                    ? action("INDEX ON", index.table(), whole, List.of())
                    : symbol(index.name().span(), "index", SymbolKind.Key, whole, List.of());
        } else if (tree instanceof Definition.CreateFunction function) {
            return symbol(function.name().span(), "function", SymbolKind.Function, whole, List.of());
        } else if (tree instanceof Definition.CreateAggregate aggregate) {
            return symbol(aggregate.name().span(), "aggregate", SymbolKind.Function, whole, List.of());
        } else if (tree instanceof Definition.Alter alter) {
            return action(
                    "ALTER",
                    alter.name(),
                    whole,
                    alter.change() instanceof Change.AddColumns add ? columns(add.columns()) : List.of());
        } else if (tree instanceof Definition.Drop drop) {
            return action("DROP", drop.name(), whole, List.of());
        } else if (tree instanceof Query.TableQuery query) {
            String text = query.span().of(script.text());
            return action(text.split("\\W", 2)[0].toUpperCase(Locale.ROOT), query.table(), whole, List.of());
        } else if (tree instanceof Query.Batch batch) {
            return symbol(
                    batch.opening(),
                    "",
                    SymbolKind.Method,
                    whole,
                    batch.writes().stream()
                            .map(write -> statement(write, write.span()))
                            .toList());
        } else if (tree instanceof Statement.Unread unread && unread.object() != null && unread.kind() != null) {
            // A definition stays in the outline while it is being edited.
            return symbol(unread.object().span(), unread.kind().noun(), SymbolKind.Object, whole, List.of());
        }
        return null;
    }

    private List<DocumentSymbol> columns(List<Definition.ColumnDefinition> columns) {
        return columns.stream()
                .map(column -> member(column.name(), column.type()))
                .toList();
    }

    private DocumentSymbol member(Name name, TypeSyntax type) {
        return symbol(
                name.span(), oneLine(type.span()), SymbolKind.Field, name.span().through(type.span()), List.of());
    }

    private DocumentSymbol action(String verb, QualifiedName object, Span whole, List<DocumentSymbol> children) {
        DocumentSymbol symbol = symbol(object.span(), "", SymbolKind.Method, whole, children);
        symbol.setName(verb + " " + symbol.getName());
        return symbol;
    }

    private DocumentSymbol symbol(
            Span name, String detail, SymbolKind kind, Span whole, List<DocumentSymbol> children) {
        return new DocumentSymbol(
                oneLine(name), kind, Ranges.of(script.locate(whole)), Ranges.of(script.locate(name)), detail, children);
    }

    private String oneLine(Span span) {
        return span.of(script.text()).replaceAll("\\s+", " ");
    }
}
