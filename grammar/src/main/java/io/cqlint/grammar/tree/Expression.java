package io.cqlint.grammar.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A value or a selector. Columns, and what reads into them, appear only where the server allows them. */
public sealed interface Expression {
    Span span();

    /** The expressions directly inside this one. */
    default List<Expression> children() {
        return List.of();
    }

    enum LiteralKind {
        STRING,
        INTEGER,
        FLOAT,
        BOOLEAN,
        DURATION,
        UUID,
        BLOB,
        NULL
    }

    /**
     * @param text a string's content without quotes, or else the token as written
     * @param dependence set while it is being learnt what the verdict on the statement owes to this value
     */
    record Literal(
            LiteralKind kind,
            String text,
            Span span,
            @Nullable Dependence dependence) implements Expression {
        public Literal(LiteralKind kind, String text, Span span) {
            this(kind, text, span, null);
        }

        @Override
        public String text() {
            if (dependence != null) {
                dependence.onAllOfIt();
            }
            return text;
        }

        /** Asks about the text. Unlike reading it, this lets statements whose values give the same answer share a verdict. */
        public boolean is(Predicate<String> question) {
            boolean answer = question.test(text);
            if (dependence != null) {
                dependence.on(question, answer);
            }
            return answer;
        }
    }

    /** {@code ?} or {@code :name}. */
    record Marker(@Nullable Name name, Span span) implements Expression {}

    /** A placeholder, or a string with one inside. */
    record Hole(boolean inString, Span span) implements Expression {}

    record ColumnRef(Name name) implements Expression {
        @Override
        public Span span() {
            return name.span();
        }
    }

    /** Also {@code token}, {@code ttl} and {@code writetime}. */
    record Call(QualifiedName function, List<Expression> arguments, Span span) implements Expression {
        @Override
        public List<Expression> children() {
            return arguments;
        }

        /** Whether this is the unqualified, unquoted {@code name(...)}. */
        public boolean is(String name) {
            return function.keyspace() == null
                    && function.name().form() == Name.Form.PLAIN
                    && function.name().text().equals(name);
        }
    }

    /** {@code count(*)}. */
    record CountRows(Span span) implements Expression {}

    /** {@code CAST(value AS type)}. */
    record Cast(Expression value, Name type, Span span) implements Expression {
        @Override
        public List<Expression> children() {
            return List.of(value);
        }
    }

    /** {@code (type) value}. */
    record TypeHint(TypeSyntax type, Expression value, Span span) implements Expression {
        @Override
        public List<Expression> children() {
            return List.of(value);
        }
    }

    record Arithmetic(char operator, Expression left, Expression right, Span span) implements Expression {
        @Override
        public List<Expression> children() {
            return List.of(left, right);
        }
    }

    record Negation(Expression value, Span span) implements Expression {
        @Override
        public List<Expression> children() {
            return List.of(value);
        }
    }

    /** Brackets around one or more expressions; also the list after IN, which may be empty. */
    record Tuple(List<Expression> children, Span span) implements Expression {}

    /** A list or a vector. */
    record ListLiteral(List<Expression> children, Span span) implements Expression {}

    /** A set, or {@code {}}, which is an empty map too. */
    record SetLiteral(List<Expression> children, Span span) implements Expression {}

    /** A map, or a user type's value, whose keys are {@link ColumnRef}s naming its fields. */
    record MapLiteral(List<Expression> keys, List<Expression> values, Span span) implements Expression {
        public boolean namesFields() {
            for (Expression key : keys) {
                if (key instanceof ColumnRef) {
                    return true;
                }
            }
            return false;
        }

        /** Field names are left out: they are no columns. */
        @Override
        public List<Expression> children() {
            if (namesFields()) {
                return values;
            }
            List<Expression> all = new ArrayList<>(keys);
            all.addAll(values);
            return all;
        }
    }

    /** {@code target.field}. */
    record FieldAccess(Expression target, Name field, Span span) implements Expression {
        @Override
        public List<Expression> children() {
            return List.of(target);
        }
    }

    /** {@code target[key]}. */
    record ElementAccess(Expression target, Expression key, Span span) implements Expression {
        @Override
        public List<Expression> children() {
            return List.of(target, key);
        }
    }

    /** {@code target[from..to]}, with at least one bound. */
    record SliceAccess(
            Expression target,
            @Nullable Expression from,
            @Nullable Expression to,
            Span span) implements Expression {
        @Override
        public List<Expression> children() {
            List<Expression> all = new ArrayList<>(List.of(target));
            if (from != null) {
                all.add(from);
            }
            if (to != null) {
                all.add(to);
            }
            return all;
        }
    }
}
