package io.cqlint.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.rules.Rule;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.testing.ProjectText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Letter case, white space and comments between tokens change no finding. */
class LayoutInvarianceTest {
    /** Tokens whose inside must stay as it is, then words, then the places where a gap may go. */
    private static final Pattern PIECE = Pattern.compile(
            "(?s)(--[^\\n]*\\n|//[^\\n]*\\n|#[^\\n]*\\n|/\\*.*?\\*/|'(?:[^']|'')*'|\"[^\"]*\"|\\$\\$.*?\\$\\$|\\$\\{[^}]*}|\\bP\\d\\w*)|(\\w+)|( )");

    private static final List<String> GAPS = List.of(" ", "\t", "  ", " /* it's; */ ", "\r\n  ", " -- a; 'b\n ");

    /** Some tools do cut a migration at a semicolon in a comment. */
    private static final String SEES_COMMENTS = "split-statement";

    static Stream<Rule> rules() {
        // Rewording a migration of a base revision is itself a change.
        return RuleCatalog.all().stream()
                .filter(rule -> !(rule instanceof Rule.NeedsCluster)
                        && !rule.info().bad().contains(ProjectText.CHANGE))
                .filter(rule -> !rule.id().equals(SEES_COMMENTS));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("rules")
    void aRulesExampleKeepsItsFindings(Rule rule, @TempDir Path folder) throws IOException {
        Fixture plain = Fixture.of(rule.info().bad());
        Random random = new Random(rule.id().hashCode());
        Map<String, String> reworded = new LinkedHashMap<>();
        plain.files().forEach((name, text) -> reworded.put(name, name.endsWith(".cql") ? reword(text, random) : text));
        assertThat(findings(new Fixture(reworded, plain.target()), folder))
                .as(reworded.toString())
                .isNotEmpty()
                .isEqualTo(findings(plain, folder));
    }

    private static String reword(String text, Random random) {
        return PIECE.matcher(text)
                .replaceAll(piece -> Matcher.quoteReplacement(
                        piece.group(3) != null
                                ? GAPS.get(random.nextInt(GAPS.size()))
                                : piece.group(2) == null
                                        ? piece.group()
                                        : random.nextBoolean()
                                                ? piece.group().toUpperCase(Locale.ROOT)
                                                : piece.group().toLowerCase(Locale.ROOT)));
    }

    private static List<String> findings(Fixture fixture, Path folder) throws IOException {
        return fixture.check(folder, RuleCatalog.ids()).findings().stream()
                .filter(finding -> !finding.rule().id().equals(SEES_COMMENTS))
                .map(finding -> finding.level() + " " + finding.rule().id())
                .toList();
    }
}
