package io.cqlint.analysis.usage;

import io.cqlint.analysis.query.TableAccess;
import io.cqlint.grammar.tree.Query.Delete;
import io.cqlint.grammar.tree.Query.Select;
import io.cqlint.grammar.tree.Query.Write;

/** A small summary of the statements that use one table, for rules that judge a whole project. It holds no tree. */
public final class TableUsage {
    private final WriteTtls ttls = new WriteTtls();
    private int reads;
    private int writes;

    void record(TableAccess access, boolean incomplete) {
        if (access.query() instanceof Select) {
            reads++;
        } else {
            writes++;
            if (!(access.query() instanceof Delete)) {
                ttls.record((Write) access.query(), incomplete);
            }
        }
    }

    /** Adds statements that come later in the project's order. */
    void addAll(TableUsage later) {
        reads += later.reads;
        writes += later.writes;
        ttls.addAll(later.ttls);
    }

    public WriteTtls ttls() {
        return ttls;
    }

    public int reads() {
        return reads;
    }

    public int writes() {
        return writes;
    }
}
