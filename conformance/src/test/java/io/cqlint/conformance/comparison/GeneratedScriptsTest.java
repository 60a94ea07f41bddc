package io.cqlint.conformance.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.conformance.NeedsServer;
import io.cqlint.conformance.server.CassandraNode;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@NeedsServer
class GeneratedScriptsTest {
    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("scripts", 30));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void cqlintAgreesWithTheServer(int seed) {
        CassandraNode node = CassandraNode.shared();
        List<String> script = Compare.generated(seed, node.version());
        List<Comparison> comparisons =
                Comparison.ofScript(node.version().target(), script, ServerRun.answers(node, script));
        assertThat(comparisons.stream()
                        .filter(comparison -> comparison.outcome().isDisagreement())
                        .map(comparison -> comparison.describe("seed " + seed)))
                .isEmpty();
        assertThat(comparisons).extracting(Comparison::outcome).contains(Outcome.PASSED, Outcome.CAUGHT);
    }
}
