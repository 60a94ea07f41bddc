package io.cqlint.grammar.tree;

import org.jspecify.annotations.Nullable;

/** The name of a table, type, index or function, with its keyspace if one was written. */
public record QualifiedName(@Nullable Name keyspace, Name name) {
    public Span span() {
        return keyspace == null ? name.span() : keyspace.span().through(name.span());
    }
}
