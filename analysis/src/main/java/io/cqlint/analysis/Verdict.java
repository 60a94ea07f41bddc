package io.cqlint.analysis;

/** What the server does with a statement. */
public enum Verdict {
    ACCEPTED,
    REFUSED,
    UNKNOWN
}
