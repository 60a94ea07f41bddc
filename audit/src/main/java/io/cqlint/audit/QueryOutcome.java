package io.cqlint.audit;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.AccessPath;
import io.cqlint.analysis.query.AccessPlan;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.verdict.Verdict;

/** What the server does with a query, worst first. */
public enum QueryOutcome {
    REFUSED("refused", "refused by the server"),
    SCAN("scan", AccessPath.SCAN.description()),
    INDEX("index", AccessPath.INDEX.description()),
    LISTED_PARTITIONS("listed-partitions", AccessPath.LISTED_PARTITIONS.description()),
    UNKNOWN("unknown", "not known"),
    ONE_PARTITION("one-partition", AccessPath.ONE_PARTITION.description());

    private final String id;
    private final String description;

    QueryOutcome(String id, String description) {
        this.id = id;
        this.description = description;
    }

    static QueryOutcome of(TableAccess access, StatementFacts facts) {
        AccessPlan plan = access.plan();
        if (facts.verdict() == Verdict.REFUSED) {
            return REFUSED;
        }
        if (plan == null) {
            return UNKNOWN;
        }
        return switch (plan.path()) {
            case ONE_PARTITION -> ONE_PARTITION;
            case LISTED_PARTITIONS -> LISTED_PARTITIONS;
            case INDEX -> INDEX;
            case SCAN -> SCAN;
        };
    }

    public String id() {
        return id;
    }

    /** One or two words. */
    String label() {
        return id.replace('-', ' ');
    }

    public String description() {
        return description;
    }
}
