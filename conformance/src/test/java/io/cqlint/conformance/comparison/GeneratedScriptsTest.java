package io.cqlint.conformance.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.conformance.NeedsServer;
import io.cqlint.conformance.server.ServerVersion;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@NeedsServer
class GeneratedScriptsTest {
    private static final ServerRun SERVER = new ServerRun();

    @AfterAll
    static void stopServer() {
        SERVER.close();
    }

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("scripts", 20));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void cqlintAgreesWithTheServer(int seed) {
        ServerVersion version = ServerVersion.selected();
        List<String> script = Compare.generated(seed, version);
        List<Comparison> comparisons = Comparison.ofScript(version.target(), script, SERVER.answers(script));
        assertThat(comparisons.stream()
                        .filter(comparison -> comparison.outcome().isDisagreement())
                        .map(comparison -> comparison.describe("seed " + seed)))
                .isEmpty();
        assertThat(comparisons).extracting(Comparison::outcome).contains(Outcome.PASSED, Outcome.CAUGHT);
    }
}
