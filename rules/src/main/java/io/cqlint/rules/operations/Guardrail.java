package io.cqlint.rules.operations;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.cluster.Breach;
import io.cqlint.analysis.cluster.ClusterFacts;
import io.cqlint.analysis.cluster.Guardrails;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;

final class Guardrail extends Rule implements Rule.OnStatement {
    Guardrail() {
        super(new RuleInfo(
                "guardrail",
                Category.OPERATIONS,
                Level.ERROR,
                "A statement that your cluster's `cassandra.yaml` forbids or warns of.",
                """
                A node can switch features off and set limits, so valid CQL can pass every test and fail in production. The rule runs
                when cqlint has [your cluster's settings](../audit.md#guardrails): from `--cassandra-yaml`, from `cassandra-yaml` in
                `cqlint.toml`, or from the node that `cqlint audit --host` reads.

                What the node refuses is an error, and what it warns of is a warning. Guardrails bind neither superusers
                nor the clients of a node with `AllowAllAuthenticator`. The switches for views, SASI, functions and masks bind everyone.
                """,
                """
                -- file: cqlint.toml
                cassandra-yaml = "cassandra.yaml"
                -- file: cassandra.yaml
                group_by_enabled: false
                -- file: schema.cql
                CREATE TABLE scores (game int, team text, player text, points int, PRIMARY KEY (game, team, player));
                SELECT team, sum(points) FROM scores WHERE game = ? GROUP BY team;
                """,
                """
                -- file: cqlint.toml
                cassandra-yaml = "cassandra.yaml"
                -- file: cassandra.yaml
                group_by_enabled: false
                -- file: schema.cql
                CREATE TABLE scores (game int, team text, player text, points int, PRIMARY KEY (game, team, player));
                SELECT team, points FROM scores WHERE game = ?;
                """));
    }

    @Override
    public void check(StatementFacts facts, Reporter reporter) {
        ClusterFacts cluster = reporter.settings().cluster();
        if (!cluster.settings().isKnown()
                || !facts.refusals().isEmpty()
                || facts.location().file().path().equals(cluster.describedIn())) {
            return;
        }
        for (Breach breach : Guardrails.breachedBy(facts, cluster.settings())) {
            String verdict = switch (breach.effect()) {
                case REFUSED -> "refuses this";
                case REFUSED_TO_ORDINARY_USERS -> "refuses this to roles that are not superusers";
                case WARNED -> "warns of this";
            };
            reporter.draft(
                            facts.locate(breach.span()),
                            "Your cluster " + verdict + ": " + breach.what() + " (" + breach.setting() + " in "
                                    + cluster.settings().source() + ")")
                    .level(breach.effect() == Breach.Effect.WARNED ? Level.WARNING : Level.ERROR)
                    .help("change the statement, or have the setting changed on every node")
                    .report();
        }
    }
}
