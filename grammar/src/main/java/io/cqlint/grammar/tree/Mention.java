package io.cqlint.grammar.tree;

import java.util.List;

/**
 * A name in a statement, and what its place in the grammar makes it.
 *
 * @param qualifiers the names before it, joined by dots: a keyspace, or the column and fields that lead to a field
 */
public record Mention(Role role, List<Name> qualifiers, Name name) {
    /** Where the grammar allows a name several roles, the first of these counts. */
    public enum Role {
        COLUMN,
        FIELD,
        TABLE,
        TYPE,
        KEYSPACE,
        INDEX,
        FUNCTION,
        /** A column of a table or a field of a type, where it is declared. */
        NEW_COLUMN,
        NEW_TABLE,
        NEW_TYPE,
        OTHER
    }

    public QualifiedName qualifiedName() {
        return new QualifiedName(qualifiers.isEmpty() ? null : qualifiers.get(0), name);
    }
}
