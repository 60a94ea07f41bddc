package io.cqlint.ide.feature;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.UserTypeDefinition;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.target.Dialects;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.parser.Sketch;
import io.cqlint.grammar.tree.Construct;
import io.cqlint.grammar.tree.Mention;
import io.cqlint.grammar.tree.Mention.Role;
import io.cqlint.grammar.tree.Span;
import io.cqlint.ide.text.Ranges;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Offers what the grammar allows at the caret, best first. The editor narrows the list by what is typed. */
public final class Completion {
    private final Caret caret;
    private final Scope scope;
    private final Sketch sketch;
    private final Range replaced;
    private final List<CompletionItem> items = new ArrayList<>();

    private Completion(Caret caret, Range replaced) {
        this.caret = caret;
        this.scope = caret.scope();
        this.sketch = caret.sketch();
        this.replaced = replaced;
    }

    public static List<CompletionItem> at(View view, Position position) {
        int offset = Ranges.offset(view.file(), position);
        Caret caret = Caret.at(view, offset);
        if (caret == null) {
            return List.of();
        }
        Span typed = new Span(caret.sketch().word().start(), caret.offset());
        boolean quoted = typed.of(caret.scope().script().text()).startsWith("\"");
        // An editor closes a quote as it is typed, so the closing one is replaced too.
        int end = quoted ? offset + caret.sketch().word().end() - caret.offset() : offset;
        int start = offset - (typed.end() - typed.start());
        if (!caret.scope().script().map().isVerbatim(new Span(typed.start(), typed.start() + end - start))
                && start != end) {
            return List.of();
        }
        return new Completion(caret, new Range(Ranges.position(view.file(), start), Ranges.position(view.file(), end)))
                .collect();
    }

    private List<CompletionItem> collect() {
        Set<Role> roles = sketch.roles();
        if (roles.contains(Role.COLUMN)) {
            columns();
        } else if (roles.contains(Role.FIELD)) {
            fields(caret.typeAt(sketch.qualifiers()));
        } else if (roles.contains(Role.TYPE) && roles.size() == 1) {
            types();
        }
        if (roles.contains(Role.TABLE)) {
            tables();
        }
        if (sketch.qualifiers().isEmpty()
                && Stream.of(Role.TABLE, Role.NEW_TABLE, Role.NEW_TYPE, Role.KEYSPACE)
                        .anyMatch(roles::contains)) {
            keyspaces();
        }
        keywords();
        return items;
    }

    private void columns() {
        Table table = caret.table();
        Mention subject = sketch.table();
        if (subject != null && subject.role() == Role.NEW_TABLE) {
            // The table is still being written, so its columns are in the statement alone.
            sketch.names().stream()
                    .filter(name -> name.role() == Role.NEW_COLUMN)
                    .map(Mention::name)
                    .forEach(name -> name(name.text(), CompletionItemKind.Field, null));
        } else if (table != null) {
            Stream.concat(
                            table.key().columns().stream(),
                            table.columns().stream().filter(column -> !column.isKey()))
                    .forEach(column -> name(
                            column.name(), CompletionItemKind.Field, column.type() + ", " + Cards.role(table, column)));
        } else {
            fields(caret.type());
        }
    }

    private void fields(@Nullable UserTypeDefinition type) {
        if (type != null) {
            for (Column field : type.fields()) {
                name(field.name(), CompletionItemKind.Field, field.type().toString());
            }
        }
    }

    private void types() {
        if (sketch.qualifiers().isEmpty()) {
            Stream.concat(
                            NativeType.names().stream().sorted(),
                            Stream.of("frozen", "list", "map", "set", "tuple", "vector"))
                    .forEach(type -> add(type, CompletionItemKind.TypeParameter, null));
        }
        for (UserTypeDefinition type : scope.schema().types().all()) {
            object(type.keyspace(), type.name(), CompletionItemKind.Struct, null);
        }
    }

    private void tables() {
        for (Table table : scope.schema().tables().all()) {
            object(table.keyspace(), table.name(), CompletionItemKind.Class, Cards.primaryKey(table));
        }
    }

    /** After {@code keyspace.}, only that keyspace's objects. Else all, with their keyspace where the statement needs it. */
    private void object(String keyspace, String name, CompletionItemKind kind, @Nullable String detail) {
        String wanted = sketch.qualifiers().isEmpty()
                ? scope.keyspace()
                : Schema.keyOf(sketch.qualifiers().get(0));
        boolean mayBeThere = !Schema.isNamed(keyspace)
                || keyspace.equals(wanted)
                || (!Schema.isNamed(wanted) && !sketch.qualifiers().isEmpty());
        if (mayBeThere) {
            name(name, kind, detail);
        } else if (sketch.qualifiers().isEmpty()) {
            add(Cql.quote(keyspace) + "." + Cql.quote(name), kind, detail);
        }
    }

    private void keyspaces() {
        Set<String> names = new TreeSet<>();
        scope.schema().keyspaces().all().forEach(keyspace -> names.add(keyspace.name()));
        scope.schema().tables().all().forEach(table -> names.add(table.keyspace()));
        names.stream().filter(Schema::isNamed).forEach(name -> name(name, CompletionItemKind.Module, "keyspace"));
    }

    private void keywords() {
        String typed = sketch.word().of(scope.script().text());
        boolean lowerCase = !typed.isEmpty() && Character.isLowerCase(typed.charAt(0));
        for (Sketch.Phrase phrase : sketch.keywords()) {
            Construct construct = phrase.construct();
            if (construct == null
                    || Dialects.firstUnsupported(List.of(new Construct.Usage(construct, sketch.word())), scope.target())
                            == null) {
                add(
                        lowerCase ? phrase.text().toLowerCase(Locale.ROOT) : phrase.text(),
                        CompletionItemKind.Keyword,
                        null);
            }
        }
    }

    private void name(String name, CompletionItemKind kind, @Nullable String detail) {
        add(Cql.quote(name), kind, detail);
    }

    private void add(String text, CompletionItemKind kind, @Nullable String detail) {
        CompletionItem item = new CompletionItem(text);
        item.setKind(kind);
        item.setDetail(detail);
        item.setSortText(String.format(Locale.ROOT, "%06d", items.size()));
        item.setTextEdit(Either.forLeft(new TextEdit(replaced, text)));
        // In source code a quote would need the escape of whichever literal it lands in.
        if (scope.script().host() == null || !text.contains("\"")) {
            items.add(item);
        }
    }
}
