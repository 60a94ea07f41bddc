package io.cqlint.ide.feature;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Keyspace;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.UserFunction;
import io.cqlint.analysis.schema.UserTypeDefinition;
import io.cqlint.analysis.source.Location;
import io.cqlint.grammar.tree.Mention;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.rules.Threshold;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The object of a schema that a name stands for. */
record Symbol(Location definedAt, Supplier<Card> card) {
    static @Nullable Symbol at(View view, Caret caret) {
        Mention mention = caret.sketch().mention();
        if (mention == null) {
            return null;
        }
        Symbol symbol = resolve(view, caret, mention);
        return symbol != null ? symbol : resolve(view, caret.afterwards(), mention);
    }

    private static @Nullable Symbol resolve(View view, Caret caret, Mention mention) {
        String name = mention.name().text();
        Schema schema = caret.scope().schema();
        return switch (mention.role()) {
            case TABLE, NEW_TABLE -> table(view, schema, caret.find(Schema::tables, mention.qualifiedName()));
            case COLUMN, NEW_COLUMN -> caret.type() != null ? field(caret.type(), name) : column(caret.table(), name);
            case FIELD -> field(caret.typeAt(mention.qualifiers()), name);
            case TYPE, NEW_TYPE -> {
                UserTypeDefinition type = caret.find(Schema::types, mention.qualifiedName());
                yield type == null ? null : new Symbol(type.definedAt(), () -> Cards.type(type));
            }
            case KEYSPACE -> {
                Keyspace keyspace = schema.keyspaces().get(Schema.UNNAMED, name);
                yield keyspace == null ? null : new Symbol(keyspace.definedAt(), () -> Cards.keyspace(keyspace));
            }
            case FUNCTION -> {
                List<UserFunction> overloads = caret.find(Schema::functions, mention.qualifiedName());
                yield overloads == null || overloads.isEmpty()
                        ? null
                        : new Symbol(overloads.get(0).definedAt(), () -> Cards.functions(overloads));
            }
            case INDEX -> index(caret, mention);
            case OTHER -> null;
        };
    }

    private static @Nullable Symbol table(View view, Schema schema, @Nullable Table table) {
        return table == null
                ? null
                : new Symbol(
                        table.definedAt(),
                        () -> Cards.table(
                                table,
                                view.size(table, schema),
                                view.settings().rules().threshold(Threshold.LARGE_PARTITION_BYTES)));
    }

    private static @Nullable Symbol column(@Nullable Table table, String name) {
        Column column = table == null ? null : table.column(name);
        return table == null || column == null
                ? null
                : new Symbol(column.definedAt(), () -> Cards.column(table, column));
    }

    private static @Nullable Symbol field(@Nullable UserTypeDefinition type, String name) {
        Column field = type == null ? null : type.fields().named(name);
        return type == null || field == null ? null : new Symbol(field.definedAt(), () -> Cards.field(type, field));
    }

    private static @Nullable Symbol index(Caret caret, Mention mention) {
        String tableName = caret.find(Schema::indexedTables, mention.qualifiedName());
        Table table = tableName == null
                ? null
                : caret.find(
                        Schema::tables,
                        new QualifiedName(
                                mention.qualifiedName().keyspace(),
                                new Name(
                                        tableName,
                                        mention.name().form(),
                                        mention.name().span())));
        return table == null
                ? null
                : table.indexes().stream()
                        .filter(index -> index.name().equals(mention.name().text()))
                        .map(index -> new Symbol(index.definedAt(), () -> Cards.index(index)))
                        .findFirst()
                        .orElse(null);
    }
}
