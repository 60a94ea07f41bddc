package io.cqlint.analysis.verdict;

/** What the server does with a statement. */
public enum Verdict {
    ACCEPTED,
    REFUSED,
    UNKNOWN
}
