package io.cqlint.rules.operations;

import io.cqlint.analysis.cluster.Replication;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.RuleSettings;
import org.jspecify.annotations.Nullable;

final class SimpleStrategy extends ReplicationRule {
    SimpleStrategy() {
        super(new RuleInfo(
                "simple-strategy",
                Category.OPERATIONS,
                Level.WARNING,
                "A keyspace that uses SimpleStrategy.",
                """
                SimpleStrategy ignores racks and datacenters. All replicas of a row can share one rack, and adding a datacenter
                moves replicas into it. NetworkTopologyStrategy does as well on one node, and changing later means moving data.

                It is a note in files, which are often for development, and a warning on a live cluster.
                """,
                """
                CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
                """,
                """
                CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'dc1': 3};
                """));
    }

    @Override
    @Nullable
    String fault(Replication replication, RuleSettings settings) {
        return replication.isSimple() ? "uses SimpleStrategy, which ignores racks and datacenters" : null;
    }

    @Override
    String help(RuleSettings settings) {
        return "use NetworkTopologyStrategy outside development; on a keyspace with data, run a full repair after the change";
    }
}
