package io.cqlint.grammar.tree;

import io.cqlint.grammar.tree.Definition.ColumnDefinition;
import io.cqlint.grammar.tree.Definition.Mask;
import io.cqlint.grammar.tree.Definition.Option;
import io.cqlint.grammar.tree.Expression.Literal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an ALTER does. */
public sealed interface Change {
    record AddColumns(List<ColumnDefinition> columns, boolean ifNotExists) implements Change {}

    record DropColumns(
            List<Name> columns, boolean ifExists, @Nullable Literal timestamp) implements Change {}

    /** The two lists run in parallel. */
    record Rename(List<Name> from, List<Name> to, boolean ifExists) implements Change {}

    record Retype(Name column, TypeSyntax type) implements Change {}

    /** A null {@code mask} is {@code DROP MASKED}. */
    record SetMask(Name column, @Nullable Mask mask, boolean ifExists) implements Change {}

    /** Names the column that says when each row expires, or none. */
    record SetExpiry(@Nullable Name column) implements Change {}

    record SetOptions(List<Option> options) implements Change {}

    record DropCompactStorage(Span span) implements Change {}
}
