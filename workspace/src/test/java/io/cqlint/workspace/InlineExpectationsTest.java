package io.cqlint.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.testing.Expectations;
import io.cqlint.testing.ProjectText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks each project under {@code src/test/resources/rules}, and compares with its {@link Expectations}. Cases of a single
 * script belong in the rules module.
 */
class InlineExpectationsTest {
    private static final Path CASES = Path.of("src/test/resources/rules");

    static List<Path> cases() throws IOException {
        return ProjectText.casesIn(CASES);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void findingsAreExactlyTheExpectedOnes(Path name, @TempDir Path folder) throws IOException {
        String text = Files.readString(CASES.resolve(name));
        Expectations expectations = new Expectations(name, ProjectText.of(text));
        List<Expectations.Mark> marks = Fixture.of(text).check(folder, expectations.rules()).findings().stream()
                .map(found -> new Expectations.Mark(
                        found.location().file().path(),
                        found.location().line(),
                        found.location().column(),
                        found.location().text().length(),
                        found.level().id(),
                        found.rule().id(),
                        found.message() + "\n" + found.help()))
                .toList();
        assertThat(expectations.mismatches(marks)).as(name.toString()).isEmpty();
    }
}
