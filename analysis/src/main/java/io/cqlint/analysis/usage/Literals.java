package io.cqlint.analysis.usage;

import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.Literal;
import io.cqlint.grammar.tree.Expression.LiteralKind;
import org.jspecify.annotations.Nullable;

/** Reads the constants that advice depends on. */
public final class Literals {
    private Literals() {}

    /** Null unless it is an integer literal that fits 64 bits. */
    public static @Nullable Long whole(@Nullable Expression value) {
        if (!(value instanceof Literal literal) || literal.kind() != LiteralKind.INTEGER) {
            return null;
        }
        try {
            return Long.valueOf(literal.text());
        } catch (NumberFormatException e) {
            return null;
        }
    }
}
