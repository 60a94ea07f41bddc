package io.cqlint.extraction.framework.chain;

import io.cqlint.extraction.code.syntax.Node;

/** What a library's query builder does with the methods that are called on it. */
public interface Builder {
    /** Whether a call yields the builder again. */
    boolean continuesWith(Node call);

    /** Whether a call turns it into a statement, or runs it. */
    boolean endsWith(Node call);

    /** Whether a function that is given the builder takes it as it is. */
    boolean isTakenBy(Node call);

    /** Whether its methods change the builder itself, and not a copy. */
    boolean isMutable();
}
