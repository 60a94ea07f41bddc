package io.cqlint.extraction.code.trace;

import io.cqlint.extraction.code.syntax.Node;
import org.jspecify.annotations.Nullable;

/** Says what a library does with the object that a {@link Tracer} follows. To follow on, it calls the tracer back. */
public interface Observer<S> {
    /** @param applied the call, member or subscript that has the object as its receiver */
    void applied(Trail<S> trail, Node applied);

    /** False if the call is not the library's. */
    boolean passed(Trail<S> trail, Node call);

    /** What a loop over the object yields, or null. */
    @Nullable
    S elementOf(S state);

    void unpacked(Trail<S> trail, Node pattern);

    /** The object is part of a list, a record or another expression. */
    void embedded(Trail<S> trail);

    void discarded(Trail<S> trail);

    /** Code that is not followed may use or change it. */
    void escaped(Trail<S> trail);

    /** Whether a call on the object only sets an option, and yields the object or a copy with the same contents. */
    boolean onlySetsOption(S state, Node call);

    /** Whether it is a string, which an append makes into another. */
    boolean isText(S state);
}
