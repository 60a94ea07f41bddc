package io.cqlint.grammar.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a statement cannot be read.
 *
 * @param message the reason, worded to follow "Cassandra cannot parse this: "
 * @param repair edits that certainly say what the author meant, or none
 * @param pastLimit the text is too large or too deep for cqlint, so a server may well accept it
 * @param unfamiliar it is no known slip, so it may be syntax of another server that cqlint has not met
 */
public record SyntaxError(
        Span span, String message, @Nullable String help, List<Edit> repair, boolean pastLimit, boolean unfamiliar) {

    public SyntaxError(Span span, String message, @Nullable String help, List<Edit> repair, boolean pastLimit) {
        this(span, message, help, repair, pastLimit, false);
    }

    public SyntaxError(Span span, String message, @Nullable String help) {
        this(span, message, help, List.of(), false);
    }

    public static SyntaxError unfamiliar(Span span, String message, @Nullable String help) {
        return new SyntaxError(span, message, help, List.of(), false, true);
    }
}
