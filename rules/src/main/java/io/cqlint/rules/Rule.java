package io.cqlint.rules;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.schema.Table;

/** A named kind of finding. What it implements besides decides when it runs. */
public abstract class Rule {
    private final RuleInfo info;

    protected Rule(RuleInfo info) {
        this.info = info;
    }

    public final RuleInfo info() {
        return info;
    }

    public final String id() {
        return info.id();
    }

    public boolean isOnByDefault() {
        return true;
    }

    /** Runs on every statement. */
    public interface OnStatement {
        void check(StatementFacts facts, Reporter reporter);
    }

    /** Runs on each SELECT and write of a statement that the server does not refuse. */
    public interface OnAccess {
        void check(TableAccess access, StatementFacts facts, Reporter reporter);
    }

    /** Runs on each of the user's tables and views, as its script or chain leaves it. */
    public interface OnTable {
        void check(Table table, SchemaFacts schema, Reporter reporter);
    }

    /** Runs once on each schema, as its script or chain leaves it. */
    public interface OnSchema {
        void check(SchemaFacts schema, Reporter reporter);
    }
}
