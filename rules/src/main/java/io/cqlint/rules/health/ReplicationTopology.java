package io.cqlint.rules.health;

import io.cqlint.analysis.cluster.ClusterFacts;
import io.cqlint.analysis.cluster.Replication;
import io.cqlint.analysis.schema.Keyspace;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;
import java.util.ArrayList;
import java.util.List;

final class ReplicationTopology extends Rule implements Rule.OnSchema, Rule.NeedsCluster {
    ReplicationTopology() {
        super(new RuleInfo(
                "replication-topology",
                Category.OPERATIONS,
                Level.WARNING,
                "Replicas in a datacenter that the cluster lacks, or more replicas than it has nodes.",
                """
                A quorum is counted from the replication factor, whether the replicas exist or not. With too few nodes for it, QUORUM
                fails sooner than you expect, or always. The nodes are [those that `--host` knows of](../audit.md#health).
                """,
                """
                -- The cluster has three nodes, all in `east`.
                CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 5};
                """,
                """
                -- The cluster has three nodes, all in `east`.
                CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3};
                """));
    }

    @Override
    public void check(SchemaFacts schema, Reporter reporter) {
        ClusterFacts cluster = reporter.settings().cluster();
        if (cluster.nodes().isEmpty()) {
            return;
        }
        for (Keyspace keyspace : schema.schema().keyspaces().all()) {
            OptionValue option = keyspace.options().get("replication");
            List<String> faults = option == null ? List.of() : faults(new Replication(option), cluster);
            if (option != null && !faults.isEmpty()) {
                List<String> real = new ArrayList<>();
                cluster.nodes().forEach((name, nodes) -> real.add(Prose.count(nodes, "node") + " in `" + name + "`"));
                reporter.draft(
                                option.setAt(),
                                "The keyspace " + Prose.name(keyspace.name()) + " asks for " + Prose.list(faults))
                        .help("the cluster has " + Prose.list(real) + "; add nodes, or ask for no more than these")
                        .report();
            }
        }
    }

    private static List<String> faults(Replication replication, ClusterFacts cluster) {
        List<String> faults = new ArrayList<>();
        replication.replicas().forEach((name, replicas) -> {
            String asked = Prose.count(replicas, "replica");
            int nodes = cluster.nodes().getOrDefault(name, 0);
            if (replication.isSimple() && replicas > cluster.nodeCount()) {
                faults.add(asked + " on " + Prose.count(cluster.nodeCount(), "node"));
            } else if (replication.isByDatacenter() && !name.equals(Replication.FACTOR) && replicas > nodes) {
                faults.add(asked + " in `" + name + "`, which "
                        + (nodes == 0 ? "does not exist" : "has " + Prose.count(nodes, "node")));
            }
        });
        return faults;
    }
}
