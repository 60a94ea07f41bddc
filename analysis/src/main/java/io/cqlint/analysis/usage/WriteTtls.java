package io.cqlint.analysis.usage;

import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Query.Write;

/** The TTLs that a table's INSERTs and UPDATEs set. */
public final class WriteTtls {
    private boolean anyDefault;
    private boolean anyForever;
    private boolean anyExpiring;
    private boolean anyUnknown;
    private long longest;

    void record(Write write, boolean incomplete) {
        Expression ttl = write.using().ttl();
        if (ttl == null) {
            anyDefault = true;
            anyUnknown |= incomplete;
            return;
        }
        Long seconds = WrittenConstants.whole(ttl);
        if (seconds == null) {
            anyExpiring = true;
            anyUnknown = true;
        } else if (seconds > 0) {
            anyExpiring = true;
            longest = Math.max(longest, seconds);
        } else {
            anyForever = true;
        }
    }

    void addAll(WriteTtls other) {
        anyDefault |= other.anyDefault;
        anyForever |= other.anyForever;
        anyExpiring |= other.anyExpiring;
        anyUnknown |= other.anyUnknown;
        longest = Math.max(longest, other.longest);
    }

    /** Whether a write leaves the TTL to the table. */
    public boolean anyDefault() {
        return anyDefault;
    }

    /** Whether a write sets {@code TTL 0}, which overrides the table's default. */
    public boolean anyForever() {
        return anyForever;
    }

    public boolean anyExpiring() {
        return anyExpiring;
    }

    /** Whether a TTL is bound at run time, or may be in text that is missing. */
    public boolean anyUnknown() {
        return anyUnknown;
    }

    /** The longest literal TTL in seconds, or 0. */
    public long longest() {
        return longest;
    }
}
