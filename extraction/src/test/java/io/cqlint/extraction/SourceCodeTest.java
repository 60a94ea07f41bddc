package io.cqlint.extraction;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.tree.Span;
import io.cqlint.testing.ProjectText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the cases under {@code src/test/resources/extraction}. Each is a {@link ProjectText} after a {@code ===} title, and
 * lists with {@code =>} what is extracted from it. There, {@code §} is a hole.
 */
class SourceCodeTest {
    private static final Path ROOT = Path.of("project").toAbsolutePath();

    static List<Arguments> cases() throws IOException {
        List<Arguments> cases = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/extraction"))) {
            for (Path file : files.sorted().toList()) {
                for (String text : Files.readString(file).substring(4).split("(?m)^=== ", -1)) {
                    cases.add(Arguments.of(
                            text.lines().findFirst().orElseThrow(), text.substring(text.indexOf('\n') + 1)));
                }
            }
        }
        return cases;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void extractsExactlyTheListedStatements(String title, String text) {
        List<String> expected = text.lines()
                .filter(line -> line.startsWith("=> "))
                .map(line -> line.substring(3))
                .toList();
        SourceCode code = read(ProjectText.of(text.replaceAll("(?m)^=> .*", "")).files());
        assertThat(describe(code)).as(title).containsExactlyInAnyOrderElementsOf(expected);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void verbatimPiecesMapBackToTheirCharacters(String title, String text) {
        String shifted =
                text.replaceAll("(?m)^=> .*", "").replaceAll("(?m)^(-- file: .*\\.(?!py)\\w+\n)", "$1/* é😀 */\n");
        for (ExtractedFile file : read(ProjectText.of(shifted).files()).files()) {
            for (Script script : file.scripts()) {
                for (int at = 0; at < script.text().length(); at++) {
                    Span span = new Span(at, at + 1);
                    if (script.map().isVerbatim(span)) {
                        assertThat(script.locate(span).text()).as(title).isEqualTo(span.of(script.text()));
                    }
                }
            }
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void codeThatIsBeingTypedCausesNoCrash(String title, String text) {
        Map<String, String> files =
                ProjectText.of(text.replaceAll("(?m)^=> .*", "")).files();
        Random random = new Random(title.hashCode());
        for (int round = 0; round < Integer.getInteger("cqlint.rounds", 10); round++) {
            Map<String, String> damaged = new HashMap<>(files);
            damaged.replaceAll((name, code) -> {
                int from = random.nextInt(code.length());
                return code.substring(0, from) + code.substring(Math.min(code.length(), from + 1 + random.nextInt(12)));
            });
            assertThat(read(damaged).problems()).as("%s", damaged).isEmpty();
        }
    }

    @Test
    void anEditReadsAgainOnlyTheFilesThatItCanAffect() {
        SourceCode before = read(Map.of(
                "cassandra/Names.java", "class Names { static final String T = \"old\"; }",
                "cassandra/A.java",
                        "class A { void f() { session.execute(\"SELECT a FROM \" + Names.T + \" LIMIT 1\"); } }",
                "cassandra/B.java", "class B { void f() { session.execute(\"SELECT b FROM t\"); } }"));
        String path = "cassandra/Names.java";
        SourceCode after = before.with(
                ROOT, ROOT.resolve(path), new SourceFile(path, "class Names { static final String T = \"fresh\"; }"));
        assertThat(describe(after)).containsExactly("closed: SELECT a FROM fresh LIMIT 1", "closed: SELECT b FROM t");
        assertThat(after.files().get(1).scripts().get(0))
                .isSameAs(before.files().get(1).scripts().get(0));
    }

    @Test
    void aConstantThatDoublesItselfIsSkipped() {
        StringBuilder constants = new StringBuilder("String C0 = \"xxxxxxxxxxxxxxxx\";");
        StringBuilder empty = new StringBuilder("String C0 = \"\";");
        for (int i = 1; i <= 40; i++) {
            String doubling = "String C" + i + " = C" + (i - 1) + " + C" + (i - 1) + ";";
            constants.append(doubling);
            empty.append(doubling);
        }
        assertThat(describe(inClass(constants, "C40"))).containsExactly("skipped: it is longer than 200000 characters");
        assertThat(describe(inClass(empty, "C40")))
                .containsExactly("skipped: working it out takes more than 100000 steps");
    }

    @Test
    void deepNestingIsSkippedAndALongChainIsRead() {
        assertThat(describe(inClass("", "\"\".concat(".repeat(500) + "\"x\"" + ")".repeat(500))))
                .containsExactly("skipped: its expressions and constants nest more than 100 deep");
        assertThat(describe(inClass("", "\"x\" + ".repeat(5000) + "\"\"")))
                .containsExactly("closed: SELECT * FROM t WHERE k = '" + "x".repeat(5000) + "'");
    }

    private static SourceCode inClass(CharSequence members, String value) {
        return read(Map.of(
                "cassandra/A.java",
                "class A { " + members + " void f() { session.execute(\"SELECT * FROM t WHERE k = '\" + " + value
                        + " + \"'\"); } }"));
    }

    private static SourceCode read(Map<String, String> files) {
        Map<Path, SourceFile> byPath = new HashMap<>();
        files.forEach((name, text) -> byPath.put(ROOT.resolve(name), new SourceFile(name, text)));
        return SourceCode.read(ROOT, byPath.keySet(), Map.of(), byPath::get);
    }

    private static List<String> describe(SourceCode code) {
        List<String> lines = new ArrayList<>(code.problems());
        for (ExtractedFile file : code.files()) {
            for (Script script : file.scripts()) {
                lines.add((script.host().openEnded() ? "open: " : "closed: ")
                        + script.text().strip().replaceAll("\\s+", " ").replace(Cql.HOLE, '§'));
            }
            file.skipped().forEach(skipped -> lines.add("skipped: " + skipped.reason()));
        }
        return lines;
    }
}
