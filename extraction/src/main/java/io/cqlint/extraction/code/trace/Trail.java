package io.cqlint.extraction.code.trace;

import io.cqlint.extraction.code.syntax.Node;
import org.jspecify.annotations.Nullable;

/**
 * An expression that holds the traced object.
 *
 * @param state what the observer knows of the object
 * @param choice where it became one of several that the code may hold, as in a parameter or after a branch
 */
public record Trail<S>(
        Node node, S state, @Nullable Frame frame, @Nullable Node choice) {
    public Trail<S> to(Node next) {
        return new Trail<>(next, state, frame, choice);
    }

    public Trail<S> to(Node next, S changed) {
        return new Trail<>(next, changed, frame, choice);
    }

    Trail<S> chosenAt(Node place) {
        return new Trail<>(node, state, frame, place);
    }

    /** Another expression, as this trail sees it. */
    public Operand operand(Node expression) {
        return new Operand(expression, frame);
    }
}
