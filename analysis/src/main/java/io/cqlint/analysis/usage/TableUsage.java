package io.cqlint.analysis.usage;

import io.cqlint.analysis.query.TableAccess;
import io.cqlint.grammar.tree.Query.Select;

/** A small summary of the statements that use one table, for rules that judge a whole project. It holds no tree. */
public final class TableUsage {
    private int reads;
    private int writes;

    void record(TableAccess access) {
        if (access.query() instanceof Select) {
            reads++;
        } else {
            writes++;
        }
    }

    /** Adds statements that come later in the project's order. */
    void addAll(TableUsage later) {
        reads += later.reads;
        writes += later.writes;
    }

    public int reads() {
        return reads;
    }

    public int writes() {
        return writes;
    }
}
