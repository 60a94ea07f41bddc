package io.cqlint.grammar.parser;

import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.SyntaxError;
import org.jspecify.annotations.Nullable;

/** Abandons a statement that the grammar admits but CQL does not. */
final class SyntaxException extends RuntimeException {
    final transient SyntaxError error;

    SyntaxException(SyntaxError error) {
        super(null, null, false, false);
        this.error = error;
    }

    SyntaxException(Span span, String message, @Nullable String help) {
        this(new SyntaxError(span, message, help));
    }
}
