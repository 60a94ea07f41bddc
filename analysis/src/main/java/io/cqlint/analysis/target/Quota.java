package io.cqlint.analysis.target;

import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.analysis.verdict.Refused;
import io.cqlint.grammar.tree.Span;

/** The limits of a target with {@link Feature#QUOTAS} that no request to its support can raise. */
public enum Quota {
    UNLOGGED_BATCH(30, "statements in an unlogged batch"),
    LOGGED_BATCH(100, "statements in a logged batch"),
    WRITTEN_COLUMNS(225, "regular columns in one write"),
    PARTITION_KEY_BYTES(2048, "bytes in a partition key"),
    CLUSTERING_BYTES(850, "bytes in a row's clustering columns"),
    ROW_BYTES(1 << 20, "bytes in a row");

    private final int limit;
    private final String unit;

    Quota(int limit, String unit) {
        this.limit = limit;
        this.unit = unit;
    }

    /** @param least what the statement certainly has */
    public void check(long least, Span span, String help) {
        if (least > limit) {
            throw new Refused(
                    RefusalKind.UNSUPPORTED_BY_TARGET,
                    span,
                    "it allows " + Prose.number(limit) + " " + unit + ", and this has " + Prose.number(least),
                    help);
        }
    }
}
