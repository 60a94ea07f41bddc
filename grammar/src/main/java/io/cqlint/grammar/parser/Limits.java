package io.cqlint.grammar.parser;

import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.SyntaxError;
import java.util.List;

/** The largest statements that cqlint reads. They keep memory and recursion bounded on any input. */
public final class Limits {
    public static final int MAX_TOKENS = 1_000_000;

    /** Levels of brackets; also the length of one chain of operators or suffixes. */
    public static final int MAX_NESTING = 100;

    private Limits() {}

    static SyntaxError tooDeep(Span at) {
        return pastLimit(at, "it nests or chains expressions more than " + MAX_NESTING + " deep");
    }

    static SyntaxError tooLarge(Span at) {
        return pastLimit(at, "it has more than " + MAX_TOKENS + " tokens");
    }

    private static SyntaxError pastLimit(Span at, String reason) {
        return new SyntaxError(
                at, reason, "split the statement, or pass the value through a bind marker", List.of(), true);
    }
}
