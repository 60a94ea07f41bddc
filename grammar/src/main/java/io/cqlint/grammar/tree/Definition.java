package io.cqlint.grammar.tree;

import io.cqlint.grammar.tree.Expression.Call;
import io.cqlint.grammar.tree.Query.Ordering;
import io.cqlint.grammar.tree.Query.Selector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement that changes the schema. */
public sealed interface Definition extends Statement {
    record CreateKeyspace(Name name, boolean ifNotExists, List<Option> options) implements Definition {}

    record AlterKeyspace(Name name, boolean ifExists, List<Option> options) implements Definition {}

    /** {@code keys} holds every PRIMARY KEY written, inline or not; the server wants exactly one. */
    record CreateTable(
            QualifiedName name,
            boolean ifNotExists,
            List<ColumnDefinition> columns,
            List<PrimaryKey> keys,
            Layout layout)
            implements Definition {}

    /** RESTORE TABLE and CREATE TABLE ... LIKE, which give a new table the columns and key of another. */
    record CopyTable(QualifiedName name, boolean ifNotExists, QualifiedName source) implements Definition {}

    /** {@code selectors} is empty for {@code *}. */
    record CreateView(
            QualifiedName name,
            boolean ifNotExists,
            List<Selector> selectors,
            QualifiedName base,
            List<Relation> where,
            PrimaryKey key,
            Layout layout)
            implements Definition {}

    record CreateType(QualifiedName name, boolean ifNotExists, List<TypedName> fields) implements Definition {}

    record CreateIndex(
            @Nullable Name name,
            boolean ifNotExists,
            boolean custom,
            QualifiedName table,
            List<IndexTarget> targets,
            @Nullable Expression className,
            List<Option> options)
            implements Definition {}

    record CreateTrigger(Name name, boolean ifNotExists, QualifiedName table) implements Definition {}

    record CreateFunction(
            QualifiedName name,
            boolean orReplace,
            boolean ifNotExists,
            List<TypedName> parameters,
            boolean calledOnNull,
            TypeSyntax result,
            Name language)
            implements Definition {}

    record CreateAggregate(
            QualifiedName name,
            boolean orReplace,
            boolean ifNotExists,
            List<TypeSyntax> parameters,
            Name stateFunction,
            TypeSyntax stateType,
            @Nullable Name finalFunction,
            @Nullable Expression initial)
            implements Definition {}

    /** ALTER of a table, view or type. The fields of a type change as columns do. */
    record Alter(ObjectKind kind, QualifiedName name, boolean ifExists, Change change) implements Definition {}

    /** {@code signature} may follow a function or aggregate. */
    record Drop(
            ObjectKind kind,
            QualifiedName name,
            boolean ifExists,
            @Nullable List<TypeSyntax> signature) implements Definition {}

    record DropTrigger(Name name, boolean ifExists, QualifiedName table) implements Definition {}

    record ColumnDefinition(
            Name name,
            TypeSyntax type,
            boolean isStatic,
            @Nullable Mask mask,
            Span span) {}

    /** {@code function} is null for {@code MASKED WITH DEFAULT}. */
    record Mask(@Nullable Call function, Span span) {}

    record TypedName(Name name, TypeSyntax type) {}

    record PrimaryKey(List<Name> partition, List<Name> clustering, Span span) {}

    /** The WITH clause of a table or view. {@code orderClause} spans {@code CLUSTERING ORDER BY (...)}. */
    record Layout(
            List<Option> options,
            List<Ordering> order,
            @Nullable Span orderClause,
            @Nullable Span compactStorage) {}

    /** {@code value} is a literal, a map, {@code {}} or a hole. A bare word is read as a string. */
    record Option(Name name, Expression value) {
        public Span span() {
            return name.span().through(value.span());
        }
    }

    record IndexTarget(Name column, IndexedPart part, Span span) {}

    /** {@code DEFAULT} is a bare column name. */
    enum IndexedPart {
        DEFAULT,
        VALUES,
        KEYS,
        ENTRIES,
        FULL
    }
}
