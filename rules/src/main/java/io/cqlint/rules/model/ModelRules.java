package io.cqlint.rules.model;

import io.cqlint.rules.Rule;
import java.util.List;

/** The headline rules: whether the keys fit the queries. */
public final class ModelRules {
    private ModelRules() {}

    public static List<Rule> all() {
        return List.of(
                new NonKeyFiltering(), new MultiPartitionAccess(), new OrderByMismatch(), new PartitionCellLimit());
    }
}
