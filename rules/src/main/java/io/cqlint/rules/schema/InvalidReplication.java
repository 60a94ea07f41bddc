package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidReplication extends RefusalRule {
    InvalidReplication() {
        super(
                RefusalKind.REPLICATION,
                new RuleInfo(
                        "invalid-replication",
                        Category.REFUSED,
                        Level.ERROR,
                        "A keyspace's replication that the server cannot use.",
                        """
                A keyspace needs a strategy class and a whole number of replicas: one `replication_factor` for SimpleStrategy,
                or one number for each datacenter for NetworkTopologyStrategy. The datacenters' names belong to the cluster, so
                they are not checked.
                """,
                        """
                CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'datacenter1': 3};
                """,
                        """
                CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 3};
                """));
    }
}
