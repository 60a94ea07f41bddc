package io.cqlint.grammar.tree;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The syntax tree of one statement. */
public sealed interface Statement
        permits Query,
                Definition,
                Statement.Use,
                Statement.Truncate,
                Statement.AccessControl,
                Statement.Opaque,
                Statement.Unread {
    record Use(Name keyspace) implements Statement {}

    record Truncate(QualifiedName table) implements Statement {}

    /** A role or permission statement. {@code password} is a literal one, which no report may print. {@code superuser} is the name of a role that it makes one. */
    record AccessControl(
            @Nullable Span password,
            boolean hashed,
            @Nullable Span superuser) implements Statement {
        public AccessControl(@Nullable Span password, boolean hashed) {
            this(password, hashed, null);
        }
    }

    /** Text that holds nothing to check. */
    enum Opaque implements Statement {
        /** A cqlsh command, or what cqlsh printed around pasted text. */
        SHELL,
        /** A statement of another server; {@link ParsedStatement#constructs()} says which. */
        VENDOR,
        /** Only comments, at the end of a script. */
        EMPTY
    }

    /**
     * A statement that could not be read, because of a syntax error or of holes.
     *
     * @param changesSchema whether it begins like DDL, and so may have changed any object if {@code object} is null
     * @param kind with {@code object}, what it creates, alters or drops; the table, for an index being created
     * @param words the names in DDL, any of which it may have been meant to define
     */
    record Unread(
            boolean changesSchema,
            @Nullable ObjectKind kind,
            @Nullable QualifiedName object,
            Set<String> words) implements Statement {}
}
