package io.cqlint.rules.cost;

import io.cqlint.rules.Rule;
import java.util.List;

/** Statements and indexes that cost more than they seem to. */
public final class CostRules {
    private CostRules() {}

    public static List<Rule> all() {
        return List.of(
                new MultiPartitionBatch(), new ListReadBeforeWrite(), new IndexChoice(), new NeedlessAllowFiltering());
    }
}
