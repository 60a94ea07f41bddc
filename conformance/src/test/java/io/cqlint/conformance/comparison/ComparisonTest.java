package io.cqlint.conformance.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.query.AccessPath;
import io.cqlint.analysis.target.Target;
import io.cqlint.conformance.server.Answer;
import io.cqlint.conformance.server.Answer.Stage;
import io.cqlint.conformance.server.ServerVersion;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The comparison must notice each kind of disagreement. The answers here are made up to provoke them. */
class ComparisonTest {
    private static final String TABLE = "CREATE TABLE t (k int PRIMARY KEY, v int);";
    private static final Answer ACCEPTED = new Answer(Stage.RUNNING, null, "", "");
    private static final Answer REFUSED = new Answer(Stage.PARSING, null, "InvalidRequestException", "no");

    private static List<Outcome> outcomes(List<String> script, Answer... answers) {
        return Comparison.ofScript(Target.DEFAULT, script, List.of(answers)).stream()
                .map(Comparison::outcome)
                .toList();
    }

    @Test
    void namesEachDisagreement() {
        Answer scans = new Answer(Stage.RUNNING, AccessPath.SCAN, "", "");
        assertThat(outcomes(
                        List.of(
                                TABLE,
                                "SELECT v FROM t;",
                                "SELECT w FROM t;",
                                "SELECT v FROM t WHERE k = 1;",
                                "SELECT v FROM t;"),
                        ACCEPTED,
                        REFUSED,
                        scans,
                        scans,
                        scans))
                .containsExactly(
                        Outcome.PASSED, Outcome.MISSED, Outcome.FALSE_REJECTION, Outcome.WRONG_PATH, Outcome.PASSED);
    }

    @Test
    void excusesUsesOfATableThatWasRefused() {
        assertThat(outcomes(List.of("CREATE TABLE t (k int);", "SELECT k FROM t;"), REFUSED, REFUSED))
                .containsExactly(Outcome.CAUGHT, Outcome.AFTER_FAILED_CREATE);
    }

    @Test
    void aMissedChangeCostsOneDisagreement() {
        assertThat(outcomes(List.of(TABLE, "ALTER TABLE t ADD w int;", "SELECT w FROM t;"), ACCEPTED, REFUSED, REFUSED))
                .containsExactly(Outcome.PASSED, Outcome.MISSED, Outcome.CAUGHT);
    }

    @Test
    void aSeedAlwaysGivesTheSameScriptAndCqlintReadsIt() {
        List<String> script = Compare.generated(7, ServerVersion.V5_0);
        assertThat(script)
                .isEqualTo(Compare.generated(7, ServerVersion.V5_0))
                .isNotEqualTo(Compare.generated(8, ServerVersion.V5_0));
        CqlintRun linter = new CqlintRun(Target.DEFAULT);
        long refused = script.stream()
                .filter(cql -> !linter.judge(cql).rejections().isEmpty())
                .count();
        assertThat(refused).isBetween(script.size() / 10L, script.size() * 2L / 3);
    }
}
