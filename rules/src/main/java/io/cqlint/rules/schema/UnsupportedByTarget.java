package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class UnsupportedByTarget extends RefusalRule {
    UnsupportedByTarget() {
        super(
                RefusalKind.UNSUPPORTED_BY_TARGET,
                new RuleInfo(
                        "unsupported-by-target",
                        Category.REFUSED,
                        Level.ERROR,
                        "A feature that the target server does not have.",
                        """
                The finding names the Cassandra version that added or removed the feature, or the other server that has it. Set
                `--target` to the server you run. Before a move, [`--target NEW --from OLD`](../targets.md#checking-an-upgrade) lists what must change.
                """,
                        """
                -- target: cassandra-4.1
                CREATE TABLE photos (id uuid PRIMARY KEY, embedding vector<float, 384>);
                """,
                        """
                -- target: cassandra-5.0
                CREATE TABLE photos (id uuid PRIMARY KEY, embedding vector<float, 384>);
                """));
    }
}
