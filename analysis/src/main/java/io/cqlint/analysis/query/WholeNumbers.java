package io.cqlint.analysis.query;

import io.cqlint.grammar.tree.Expression.Literal;

/** Integer literals of any length, as in LIMIT and USING. */
final class WholeNumbers {
    private WholeNumbers() {}

    static boolean isWithin(Literal integer, long least, long most) {
        return integer.is(digits -> isWithin(digits, least, most));
    }

    private static boolean isWithin(String digits, long least, long most) {
        try {
            long value = Long.parseLong(digits);
            return value >= least && value <= most;
        } catch (NumberFormatException e) {
            return false;
        }
    }
}
