package io.cqlint.extraction.framework.driver;

import org.jspecify.annotations.Nullable;

/**
 * What a traced expression holds of a statement.
 *
 * @param handle null while it is only text
 */
record Held(Stage stage, @Nullable Handle handle) {
    enum Stage {
        TEXT,
        PREPARED,
        /** Ready to be sent: a simple statement, or a prepared one with its values. */
        BOUND,
        /** The result, or a future, a list or a stream of its rows. */
        RESULT,
        /** A list of results, as when several statements are sent before any is awaited. */
        RESULTS,
        ROW
    }

    static final Held TEXT = new Held(Stage.TEXT, null);

    boolean is(Stage wanted) {
        return stage == wanted;
    }

    boolean isSent() {
        return stage.compareTo(Stage.RESULT) >= 0;
    }

    Held as(Stage next) {
        return new Held(next, handle);
    }
}
