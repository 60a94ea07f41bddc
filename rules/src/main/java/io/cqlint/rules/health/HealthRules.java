package io.cqlint.rules.health;

import io.cqlint.rules.Rule;
import java.util.List;

/** What only a running cluster, or its statistics, can show. */
public final class HealthRules {
    private HealthRules() {}

    public static List<Rule> all() {
        return List.of(
                new TombstoneReads(),
                new ManySstables(),
                new IdleTable(),
                new ReplicationTopology(),
                new AuthReplication());
    }
}
