package io.cqlint.extraction.code.trace;

import io.cqlint.extraction.code.syntax.Node;
import org.jspecify.annotations.Nullable;

/**
 * An expression that holds the traced object.
 *
 * @param state what the observer knows of the object
 * @param choice where it became one of several that the code may hold, as in a parameter or after a branch
 * @param self the exact class of {@code this}, where the trace came from a method of that class into inherited code
 */
public record Trail<S>(
        Node node,
        S state,
        @Nullable Frame frame,
        @Nullable Node choice,
        @Nullable Node self) {
    public Trail(Node node, S state, @Nullable Frame frame, @Nullable Node choice) {
        this(node, state, frame, choice, null);
    }

    public Trail<S> to(Node next) {
        return new Trail<>(next, state, frame, choice, self);
    }

    public Trail<S> to(Node next, S changed) {
        return new Trail<>(next, changed, frame, choice, self);
    }

    Trail<S> chosenAt(Node place) {
        return new Trail<>(node, state, frame, place, self);
    }

    /** Another expression, as this trail sees it. */
    public Operand operand(Node expression) {
        return new Operand(expression, frame);
    }
}
