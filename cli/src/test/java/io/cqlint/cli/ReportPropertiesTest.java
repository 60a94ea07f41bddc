package io.cqlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ReportPropertiesTest {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private static final List<String> FORMATS = List.of("text", "sarif", "json", "github", "gitlab");
    private static final String ACTS_ON_A_TERMINAL =
            "[\\x00-\\x09\\x0B-\\x1F\\x7F-\\x9F\\u202A-\\u202E\\u2066-\\u2069]";
    private static final String SECRET = "zqzq";

    @Provide
    Arbitrary<String> awkwardText() {
        return pieces(
                "a",
                " ",
                "\n",
                "\r",
                "\t",
                "\u001b[2J",
                "\u0007",
                "\u007f",
                "\u009b",
                "\u202e",
                "\u2028",
                "😀",
                "é",
                "\"",
                "'",
                "\\",
                "%0A",
                "%",
                "::error::",
                ",",
                "{0}",
                "[a](1)",
                "]",
                "`",
                "<b>",
                "#",
                "?",
                ";",
                "*/");
    }

    /** Only names that every file system and locale allows, besides those that this one does. */
    @Provide
    Arbitrary<String> awkwardName() {
        return java.io.File.separatorChar == '/'
                ? pieces("a", " ", "%", "#", "+", ",", "[", "{", "'", ":", "?", "\"", "\n", "\u001b", "::")
                : pieces("a", " ", "%", "#", "+", ",", "[", "{", "'");
    }

    private static Arbitrary<String> pieces(String... pieces) {
        return Arbitraries.of(pieces).list().ofMinSize(1).ofMaxSize(6).map(list -> String.join("", list));
    }

    @Property(seed = "1", tries = 60)
    void everyFormatStaysWellFormed(@ForAll("awkwardName") String name, @ForAll("awkwardText") String text)
            throws IOException {
        String quoted = '"' + text.replace("\"", "\"\"") + '"';
        String file = "f" + name + ".cql";
        try (Scratch project = Scratch.create()) {
            project.write(file, """
                    CREATE TABLE t (k int PRIMARY KEY, %1$s int);
                    SELECT * FROM t WHERE %1$s = 1;
                    SELECT k FROM t WHERE k = '%2$s';
                    SELECT k FROM t WHERE k = %1$s;
                    SELECT ${columns} FROM ${table};
                    -- cqlint: %3$s
                    %3$s
                    """.formatted(quoted, text.replace("'", "''"), text));
            Map<String, String> reports = new HashMap<>();
            for (String format : FORMATS) {
                Run run = project.check("--format", format, "--verbose");
                assertThat(run.exit()).as(run.err()).isEqualTo(ExitCode.FINDINGS);
                assertThat(run.out() + run.err().replace(System.lineSeparator(), "\n"))
                        .as(format)
                        .doesNotContainPattern(ACTS_ON_A_TERMINAL);
                reports.put(format, run.out());
            }
            JsonNode results = JSON.readTree(reports.get("sarif")).at("/runs/0/results");
            assertThat(results)
                    .isNotEmpty()
                    .allSatisfy(result -> assertThat(
                                    URI.create(result.at("/locations/0/physicalLocation/artifactLocation/uri")
                                                    .asText())
                                            .getPath())
                            .isEqualTo(file));
            assertThat(JSON.readTree(reports.get("json")).get("findings")).hasSameSizeAs(results);
            assertThat(JSON.readTree(reports.get("gitlab")))
                    .hasSameSizeAs(results)
                    .allSatisfy(issue ->
                            assertThat(issue.at("/location/path").asText()).isEqualTo(file));
            assertThat(reports.get("github").lines().filter(line -> line.strip().startsWith("::")))
                    .hasSameSizeAs(results)
                    .allMatch(line -> line.matches("(?s)::(error|warning|notice) \\w+=[^,:]+(,\\w+=[^,:]+)*::.+"));
            assertThat(reports.get("text").lines().filter(line -> line.matches("(?s)(error|warning|note)\\[.*")))
                    .hasSameSizeAs(results);
        }
    }

    @Provide
    Arbitrary<String> roleStatement() {
        return Combinators.combine(
                        Arbitraries.of(
                                "CREATE ROLE r WITH",
                                "alter user 'u;' with",
                                "CREATE ROLE r WITH LOGIN = true AND",
                                "ALTER ROLE r\nWITH HASHED",
                                "CREATE ROLE r"),
                        Arbitraries.of(
                                " PASSWORD = ",
                                " password ",
                                "\nPASSWORD\n=\n",
                                " PASSWORD /* new */ = -- soon\n",
                                " PASSWORD="),
                        Arbitraries.of(
                                "'@'",
                                "'@''@'",
                                "'@;@'",
                                "'@\n@'",
                                "$$@$$",
                                "\"@\"",
                                "‘@’",
                                "“@”",
                                "@",
                                "@ @",
                                "@#@",
                                "@;@",
                                "'@",
                                "@'",
                                "'@'@'",
                                "'@' @'",
                                "`@`",
                                "'" + "@".repeat(300) + "'"),
                        Arbitraries.of(
                                ";",
                                "",
                                " AND LOGIN = true;",
                                " AND LOGN = true;",
                                "; SELECT nope FROM t;",
                                "; # why",
                                "\nSELECT ‘a’ FROM t;"))
                .as((head, keyword, value, tail) -> head + keyword + value.replace("@", SECRET) + tail);
    }

    @Property(seed = "2", tries = 150)
    void noOutputHoldsAPassword(@ForAll("roleStatement") String statement) throws IOException {
        try (Scratch project = Scratch.create()) {
            project.write("roles.cql", "CREATE TABLE t (k int PRIMARY KEY);\n# first\n\n" + statement + "\n\n# last\n");
            for (String format : FORMATS) {
                Run run = project.check("--format", format, "--verbose");
                assertThat(run.exit()).as(run.err()).isEqualTo(ExitCode.FINDINGS);
                assertThat(run.out() + run.err()).as(format).doesNotContain(SECRET);
            }
            Run diff = project.check("--diff");
            assertThat(diff.out()).contains("+-- first").doesNotContain(SECRET);
            project.check("--write-baseline", "baseline");
            assertThat(project.folder().resolve("baseline"))
                    .content(StandardCharsets.UTF_8)
                    .doesNotContain(SECRET);
        }
    }
}
