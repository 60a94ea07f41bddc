package io.cqlint.grammar.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement that reads or writes rows. */
public sealed interface Query extends Statement {
    Span span();

    /** A statement on one table. */
    sealed interface TableQuery extends Query {
        QualifiedName table();

        List<Relation> where();
    }

    /** {@code selectors} is empty for {@code *}. {@code orderBy} and {@code allowFiltering} span their clauses. */
    record Select(
            boolean json,
            boolean distinct,
            List<Selector> selectors,
            QualifiedName table,
            List<Relation> where,
            List<Expression> groups,
            List<Ordering> orderings,
            @Nullable Span orderBy,
            @Nullable Expression perPartitionLimit,
            @Nullable Expression limit,
            @Nullable Span allowFiltering,
            Span span)
            implements TableQuery {
        /** Whether it orders by {@code ANN OF}. */
        public boolean isNearestSearch() {
            return !orderings.isEmpty() && orderings.get(0).nearest() != null;
        }
    }

    record Selector(Expression value, @Nullable Name alias) {}

    /** {@code nearest} is the vector after {@code ANN OF}. */
    record Ordering(
            Name column, boolean descending, @Nullable Expression nearest, Span span) {}

    sealed interface Write extends TableQuery {
        Using using();

        @Nullable
        Condition condition();
    }

    /** With {@code json}, the columns and values are empty. */
    record Insert(
            QualifiedName table,
            List<Name> columns,
            List<Expression> values,
            @Nullable Expression json,
            boolean defaultUnset,
            @Nullable Condition condition,
            Using using,
            Span span)
            implements Write {
        @Override
        public List<Relation> where() {
            return List.of();
        }
    }

    record Update(
            QualifiedName table,
            Using using,
            List<Assignment> assignments,
            List<Relation> where,
            @Nullable Condition condition,
            Span span)
            implements Write {}

    /** {@code targets} are columns, elements or fields; none means whole rows. */
    record Delete(
            List<Expression> targets,
            QualifiedName table,
            Using using,
            List<Relation> where,
            @Nullable Condition condition,
            Span span)
            implements Write {}

    /** {@code opening} spans {@code BEGIN ... BATCH}. */
    record Batch(BatchKind kind, Span opening, Using using, List<Write> writes, boolean isConditional, Span span)
            implements Query {}

    enum BatchKind {
        LOGGED,
        UNLOGGED,
        COUNTER
    }

    /** {@code target} is a column, an element, a field or a hole. In {@code n = n + 1}, {@code value} is 1. */
    record Assignment(Expression target, Operation operation, Expression value, Span span) {}

    enum Operation {
        SET,
        ADD,
        SUBTRACT,
        PREPEND
    }

    record Using(@Nullable Expression ttl, @Nullable Expression timestamp) {
        public static final Using NOTHING = new Using(null, null);
    }

    /** An IF clause. Without relations it is IF NOT EXISTS on an INSERT and IF EXISTS elsewhere. */
    record Condition(List<Relation> relations, Span span) {}
}
