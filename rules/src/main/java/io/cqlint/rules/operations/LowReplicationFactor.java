package io.cqlint.rules.operations;

import io.cqlint.analysis.cluster.Replication;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.RuleSettings;
import io.cqlint.rules.Threshold;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

final class LowReplicationFactor extends ReplicationRule {
    LowReplicationFactor() {
        super(new RuleInfo(
                "low-replication-factor",
                Category.OPERATIONS,
                Level.WARNING,
                "A keyspace with fewer than 3 replicas.",
                """
                With one replica, a lost disk is lost data. With two, a quorum needs both, so every restart is an outage. Three is
                the fewest that keeps a quorum with one node down. A datacenter given 0 replicas is left out on purpose, and is
                not reported.

                It is a note in files, which are often for development, and a warning on a live cluster.
                """,
                """
                CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'dc1': 1};
                """,
                """
                CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'dc1': 3};
                """));
    }

    @Override
    @Nullable
    String fault(Replication replication, RuleSettings settings) {
        long wanted = settings.threshold(Threshold.REPLICATION_FACTOR);
        List<String> low = new ArrayList<>();
        for (Map.Entry<String, Long> entry : replication.replicas().entrySet()) {
            long replicas = entry.getValue();
            if (replicas > 0 && replicas < wanted) {
                low.add(Prose.count(replicas, "replica")
                        + (entry.getKey().equals(Replication.FACTOR) ? "" : " in `" + entry.getKey() + "`"));
            }
        }
        return low.isEmpty() ? null : "has " + Prose.list(low) + ", fewer than " + wanted;
    }

    @Override
    String help(RuleSettings settings) {
        long wanted = settings.threshold(Threshold.REPLICATION_FACTOR);
        boolean tooFewNodes = settings.cluster().nodes().values().stream().anyMatch(nodes -> nodes < wanted);
        return (tooFewNodes ? "add nodes, and keep " : "keep ") + Prose.count(wanted, "replica")
                + " in each datacenter outside development; on a keyspace with data, run a full repair after the change";
    }
}
