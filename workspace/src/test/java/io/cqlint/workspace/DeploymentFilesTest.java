package io.cqlint.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.source.Location;
import io.cqlint.rules.Finding;
import io.cqlint.workspace.result.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the cases of {@code deployment.txt}. Each lists with {@code =>} its findings, and what was skipped as it was read. */
class DeploymentFilesTest {
    @TempDir
    Path folder;

    static List<Arguments> cases() throws IOException {
        return Stream.of(Files.readString(Path.of("src/test/resources/deployment.txt"))
                        .substring(4)
                        .split("(?m)^=== ", -1))
                .map(text ->
                        Arguments.of(text.lines().findFirst().orElseThrow(), text.substring(text.indexOf('\n') + 1)))
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void findsExactlyWhatIsListed(String title, String text) throws IOException {
        Report report = Fixture.of(text.replaceAll("(?m)^=> .*", "")).check(folder, List.of());
        List<String> found = new ArrayList<>();
        report.findings()
                .forEach(finding -> found.add(place(finding.location())
                        + finding.rule().id() + " " + finding.location().text()));
        report.coverage().gaps().stream()
                .filter(
                        gap -> gap.reason()
                                .matches(
                                        "another part.*|it only drops.*|it may be a template.*|it does not read.*|it is in a template.*"))
                .forEach(gap -> found.add(place(gap.location()) + "not checked: " + gap.reason()));
        assertThat(found)
                .as(title)
                .containsExactlyInAnyOrderElementsOf(text.lines()
                        .filter(line -> line.startsWith("=> "))
                        .map(line -> line.substring(3))
                        .toList());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void damageCausesNoCrash(String title, String text) throws IOException {
        Fixture whole = Fixture.of(text.replaceAll("(?m)^=> .*", ""));
        Random random = new Random(title.hashCode());
        for (int round = 0; round < Integer.getInteger("cqlint.rounds", 10); round++) {
            Map<String, String> damaged = new TreeMap<>(whole.files());
            damaged.replaceAll((name, content) -> {
                int from = name.equals("cqlint.toml") ? content.length() : random.nextInt(content.length());
                return content.substring(0, from)
                        + content.substring(Math.min(content.length(), from + 1 + random.nextInt(12)));
            });
            assertThat(new Fixture(damaged, whole.target())
                            .check(folder, List.of())
                            .problems())
                    .as("%s", damaged)
                    .isEmpty();
        }
    }

    @Test
    void quotesNoPasswordAndOffersNoFix() throws IOException {
        Finding finding = Fixture.of("""
                        -- file: a.sh
                        cqlsh -p hunter2 -e "CREATE TABLE t (k int PRIMARY KEY); INSERT INTO t (k) VALUES ('1')"
                        """).check(folder, List.of()).findings().get(0);
        assertThat(finding.location().file().excerpt(0, 20)).isEqualTo("cqlsh -p ******* -e ");
        assertThat(finding.fix()).isNull();
    }

    private static String place(Location at) {
        return at.file().path() + ":" + at.line() + " ";
    }
}
