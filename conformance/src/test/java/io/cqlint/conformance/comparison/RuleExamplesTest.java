package io.cqlint.conformance.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.target.Target;
import io.cqlint.conformance.NeedsServer;
import io.cqlint.conformance.server.CassandraNode;
import io.cqlint.conformance.server.ServerVersion;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleCatalog;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The examples in the rules' manual pages, on the server. */
@NeedsServer
class RuleExamplesTest {
    private static final Pattern TARGET = Pattern.compile("(?m)^-- target: (\\S+)");
    private static final Pattern OTHER_LANGUAGE =
            Pattern.compile("(?m)^-- file: (?!.*\\.cql$).*(\\n(?!-- file: ).*)*+");

    /** Examples are written for the default target, unless they name another. */
    private static boolean isForThisServer(String example) {
        Matcher named = TARGET.matcher(example);
        return (named.find() ? named.group(1) : Target.DEFAULT.id())
                .equals(ServerVersion.selected().target().id());
    }

    @TestFactory
    Stream<DynamicTest> serverRefusesOnlyTheBadExamplesOfRefusalRules() {
        return RuleCatalog.all().stream()
                .flatMap(rule -> Stream.of(true, false)
                        .filter(bad -> isForThisServer(
                                bad ? rule.info().bad() : rule.info().good()))
                        .map(bad -> DynamicTest.dynamicTest(
                                rule.id() + (bad ? ", bad" : ", good"), () -> check(rule, bad))));
    }

    private static void check(Rule rule, boolean bad) {
        CassandraNode node = CassandraNode.shared();
        List<String> script = Comparison.statements(OTHER_LANGUAGE
                .matcher(bad ? rule.info().bad() : rule.info().good())
                .replaceAll(""));
        List<Comparison> comparisons =
                Comparison.ofScript(node.version().target(), script, ServerRun.answers(node, script));
        assertThat(comparisons.stream()
                        .filter(comparison -> comparison.outcome().isDisagreement())
                        .map(comparison -> comparison.describe(rule.id())))
                .isEmpty();
        if (bad && rule instanceof RefusalRule) {
            assertThat(comparisons)
                    .extracting(Comparison::outcome)
                    .as(rule.id())
                    .contains(Outcome.CAUGHT);
        } else if (!bad) {
            assertThat(comparisons)
                    .extracting(Comparison::outcome)
                    .as(rule.id())
                    .doesNotContain(Outcome.CAUGHT);
        }
    }
}
