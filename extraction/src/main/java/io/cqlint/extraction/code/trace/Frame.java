package io.cqlint.extraction.code.trace;

import io.cqlint.extraction.code.syntax.Node;
import org.jspecify.annotations.Nullable;

/**
 * A call through which a trace entered one of the project's functions.
 *
 * @param choice the {@link Trail#choice} before the call
 */
public record Frame(
        Node call,
        Node function,
        @Nullable Frame caller,
        @Nullable Node choice) {}
