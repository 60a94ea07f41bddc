package io.cqlint.grammar.tree;

/**
 * One test in a WHERE or IF clause.
 *
 * @param subject a column, an element or (after IF) a field of one, a tuple of columns, a {@code token} call, or a hole
 * @param value after IN, a marker, a hole, or a {@link Expression.Tuple} of the values
 */
public record Relation(Expression subject, Operator operator, Expression value, Span span) {
    public enum Operator {
        EQ("="),
        NE("!="),
        LT("<"),
        LE("<="),
        GT(">"),
        GE(">="),
        IN("IN"),
        NOT_IN("NOT IN"),
        LIKE("LIKE"),
        CONTAINS("CONTAINS"),
        CONTAINS_KEY("CONTAINS KEY"),
        IS_NOT_NULL("IS NOT NULL"),
        /** {@code expr(index, value)}. The subject is a string literal holding the index's name. */
        INDEX_EXPRESSION("expr"),
        /** A hole stands for the whole relation, or for several. */
        UNKNOWN("?");

        private final String cql;

        Operator(String cql) {
            this.cql = cql;
        }

        public String cql() {
            return cql;
        }

        public boolean isLowerBound() {
            return this == GT || this == GE;
        }

        public boolean isUpperBound() {
            return this == LT || this == LE;
        }

        public boolean isRange() {
            return isLowerBound() || isUpperBound();
        }
    }
}
