package io.cqlint.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.cluster.ClusterFacts;
import io.cqlint.analysis.cluster.NodeSettings;
import io.cqlint.analysis.target.Target;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.testing.ProjectText;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules that need a cluster of more nodes than a test can start. */
class TopologyRulesTest {
    private static List<String> judged(String keyspace, String replication, String rule) {
        ClusterFacts cluster =
                new ClusterFacts(NodeSettings.NONE, new TreeMap<>(Map.of("east", 6, "west", 2)), Map.of(), null);
        RuleRunner runner = new RuleRunner(
                RuleCatalog.all(),
                RuleCatalog.defaultSettings(ProjectText.TODAY)
                        .enabling(Set.of(rule))
                        .with(cluster),
                Assertions::fail);
        return ScriptCasesTest.run(
                        keyspace + " WITH replication = {'class': " + replication + "};", Target.DEFAULT, runner)
                .stream()
                .map(finding -> finding.message() + "; " + finding.help())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'NetworkTopologyStrategy', 'east': 3, 'west': 2|",
                "'NetworkTopologyStrategy', 'east': 3, 'gone': 0|",
                "'NetworkTopologyStrategy', 'east': 3, 'west': 3|3 replicas in `west`, which has 2 nodes",
                "'NetworkTopologyStrategy', 'East': 3|`East`, which does not exist",
                "'SimpleStrategy', 'replication_factor': 8|",
                "'SimpleStrategy', 'replication_factor': 9|9 replicas on 8 nodes"
            })
    void replicasMustHaveNodes(String replication, String fault) {
        assertReports(judged("CREATE KEYSPACE shop", replication, "replication-topology"), fault);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'NetworkTopologyStrategy', 'east': 3, 'west': 2|",
                "'NetworkTopologyStrategy', 'east': 3|replicas in `west`,",
                "'SimpleStrategy', 'replication_factor': 3|{'class': 'NetworkTopologyStrategy', 'east': 3, 'west': 2}"
            })
    void rolesNeedReplicasInEachDatacenter(String replication, String fault) {
        assertReports(judged("ALTER KEYSPACE system_auth", replication, "auth-replication"), fault);
    }

    private static void assertReports(List<String> findings, String fault) {
        assertThat(findings).hasSize(fault == null ? 0 : 1).allMatch(finding -> finding.contains(fault));
    }
}
