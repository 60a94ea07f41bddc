package io.cqlint.analysis.target;

import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;

/**
 * How far Cassandra's refusals carry over to other servers. None of those is tested, and each accepts statements that
 * Cassandra does not, so only the kinds of fault that no server can get past are claimed for them.
 */
public enum Leniency {
    /** The target refuses it too. */
    NONE,
    /** The target may accept it, but it would hurt there as well, so it is still worth a finding. */
    HARMFUL,
    /** The target may accept it. */
    POSSIBLE;

    /** Why the verdict on a statement is unknown though Cassandra refuses it. */
    public static String explain(Target target, Refusal refusal) {
        return target.server() + " may accept what Cassandra refuses: " + refusal.reason();
    }

    public static Leniency of(Target target, RefusalKind kind) {
        if (!target.isVendor()) {
            return NONE;
        }
        return switch (kind) {
            case SYNTAX,
                    UNSUPPORTED_BY_TARGET,
                    UNKNOWN_TABLE,
                    UNKNOWN_COLUMN,
                    UNKNOWN_OBJECT,
                    DUPLICATE_DEFINITION,
                    PRIMARY_KEY -> NONE;
            case FILTERING, ORDER_BY -> HARMFUL;
            default -> POSSIBLE;
        };
    }
}
