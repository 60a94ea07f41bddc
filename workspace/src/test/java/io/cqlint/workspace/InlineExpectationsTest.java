package io.cqlint.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.source.Location;
import io.cqlint.rules.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each {@link Fixture} under {@code src/test/resources/rules}. A comment under a line expects a finding on it:
 *
 * <pre>
 * SELECT * FROM t WHERE v = 1;
 * --                    ^^^^^ error[non-key-filtering]: words of the message or help
 * --&gt; error[non-key-filtering]: the same, anywhere on the line
 * </pre>
 *
 * Every refusal rule runs, with the rule that the file is named after and those that it expects. Any other finding of
 * theirs fails the test.
 */
class InlineExpectationsTest {
    private static final Path CASES = Path.of("src/test/resources/rules");
    private static final Pattern EXPECTATION =
            Pattern.compile("(?:--|//|#)(?:>| *(\\^+)) (\\w+)\\[([a-z-]+)](?:: (.*))?");

    private record Expected(String file, int line, int column, int width, String level, String rule, String words) {
        boolean matches(Finding finding) {
            Location at = finding.location();
            return at.file().path().equals(file)
                    && at.line() == line
                    && finding.level().id().equals(level)
                    && finding.rule().id().equals(rule)
                    && (width == 0 || (at.column() == column && at.end() - at.start() == width))
                    && (finding.message() + "\n" + finding.help()).contains(words);
        }
    }

    static List<Path> cases() throws IOException {
        try (Stream<Path> files = Files.walk(CASES)) {
            return files.filter(Files::isRegularFile)
                    .map(CASES::relativize)
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void findingsAreExactlyTheExpectedOnes(Path file, @TempDir Path folder) throws IOException {
        Fixture fixture = Fixture.of(Files.readString(CASES.resolve(file)));
        List<Expected> expected = new ArrayList<>();
        fixture.files().forEach((name, text) -> expected.addAll(expectations(name, text)));
        Set<String> rules = new HashSet<>(Set.of(file.getFileName().toString().replaceFirst("\\..*", "")));
        expected.forEach(expectation -> rules.add(expectation.rule()));

        List<String> mismatches = new ArrayList<>();
        for (Finding finding : fixture.check(folder, rules).findings()) {
            Optional<Expected> match = expected.stream()
                    .filter(expectation -> expectation.matches(finding))
                    .findFirst();
            match.ifPresentOrElse(
                    expected::remove,
                    () -> mismatches.add("unexpected %s on `%s` %s[%s]: %s; %s"
                            .formatted(
                                    finding.location(),
                                    finding.location().text(),
                                    finding.level().id(),
                                    finding.rule().id(),
                                    finding.message(),
                                    finding.help())));
        }
        expected.forEach(expectation -> mismatches.add("missing " + expectation));
        assertThat(mismatches)
                .withFailMessage(() -> file + "\n" + String.join("\n", mismatches))
                .isEmpty();
    }

    private static List<Expected> expectations(String file, String text) {
        List<Expected> found = new ArrayList<>();
        List<String> lines = text.lines().toList();
        int subject = 0;
        for (int i = 0; i < lines.size(); i++) {
            Matcher match = EXPECTATION.matcher(lines.get(i));
            if (match.matches()) {
                found.add(new Expected(
                        file,
                        subject,
                        match.start(1) + 1,
                        match.end(1) - match.start(1),
                        match.group(2),
                        match.group(3),
                        Objects.toString(match.group(4), "")));
            } else {
                subject = i + 1;
            }
        }
        return found;
    }
}
