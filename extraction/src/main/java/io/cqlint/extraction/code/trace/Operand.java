package io.cqlint.extraction.code.trace;

import io.cqlint.extraction.code.syntax.Node;
import org.jspecify.annotations.Nullable;

/** An expression, and the calls that tell what the parameters in it hold. */
public record Operand(Node node, @Nullable Frame frame) {
    public Operand beside(Node other) {
        return new Operand(other, frame);
    }
}
