package io.cqlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class FixPropertiesTest {
    private static final String UUID = "123e4567-e89b-12d3-a456-426614174000";

    /** A working line, and the same line with mistakes that have safe fixes. */
    record Line(String working, String damaged) {}

    @Provide
    Arbitrary<List<Line>> script() {
        Arbitrary<Line> insert = Combinators.combine(
                        Arbitraries.of(UUID, "'" + UUID + "'", "‘" + UUID + "’"),
                        Arbitraries.of("a", "é😀", "a # b", "a; b", "-- a", ""),
                        Arbitraries.of("'%s'", "‘%s’", "‘%s'", "\"x%s\"", "“x%s”"),
                        Arbitraries.of(" ", "\u00a0"),
                        Arbitraries.of(";", ""))
                .as((id, text, quotes, space, end) -> new Line(
                        "INSERT INTO t (k, v) VALUES (" + UUID + ", '" + (quotes.contains("x") ? "x" : "") + text
                                + "');",
                        "INSERT INTO t (k, v) VALUES" + space + "(" + id + ", " + quotes.formatted(text) + ")" + end));
        Arbitrary<Line> comment =
                Arbitraries.of("", " it's", " a; b", " “a”").map(text -> new Line("--" + text, "#" + text));
        Arbitrary<Line> intact = Arbitraries.of(
                        "UPDATE t SET v = 'it’s “so” # \u00a0' WHERE k = " + UUID + ";",
                        "UPDATE t SET v = $$‘a’\n# b$$ WHERE k = " + UUID + ";",
                        "SELECT \"v\" FROM t WHERE v = 'a' ALLOW FILTERING;",
                        "/* # ‘a’ */")
                .map(line -> new Line(line, line));
        return Arbitraries.oneOf(insert, comment, intact).list().ofMaxSize(8);
    }

    @Property(seed = "3", tries = 100)
    void fixesRestoreTheWorkingScriptAndThenStop(@ForAll("script") List<Line> lines, @ForAll boolean crlf)
            throws IOException {
        String newline = crlf ? "\r\n" : "\n";
        StringBuilder working = new StringBuilder();
        StringBuilder damaged = new StringBuilder();
        for (Line line : lines) {
            working.append(line.working()).append(newline);
            damaged.append(line.damaged()).append(newline);
        }
        String last = "TRUNCATE t;";
        try (Scratch project = Scratch.create()) {
            project.write("schema.cql", "CREATE TABLE t (k uuid PRIMARY KEY, v text);");
            Path file = project.write("data.cql", damaged + last);
            Run run = project.check("--fix", "--fail-on", "error");
            assertThat(Files.readString(file)).isEqualTo(working + last);
            assertThat(run.exit()).as(run.out()).isEqualTo(ExitCode.CLEAN);
            assertThat(project.check("--diff").out()).isEmpty();
        }
    }

    @Provide
    Arbitrary<String> rubble() {
        return Arbitraries.of(
                        "SELECT v FROM t ",
                        "WHERE v = ",
                        "INSERT INTO t (k, v) VALUES (?, ",
                        ")",
                        "‘a’",
                        "“a”",
                        "“a\"b”",
                        "‘it’s’",
                        "\"a\"",
                        "'",
                        "\"",
                        "# ",
                        "#a",
                        ";",
                        "\n",
                        "\u00a0",
                        "ALLOW FILTERING",
                        "?")
                .list()
                .ofMaxSize(12)
                .map(pieces -> String.join("", pieces));
    }

    @Property(seed = "4", tries = 200)
    void fixesConvergeOnAnyTextAndSpareTheWorkingStatementAfterIt(@ForAll("rubble") String rubble) throws IOException {
        String working = ";\nUPDATE t SET v = 'room # 5; “quiet”' WHERE k = ?;\n";
        try (Scratch project = Scratch.create()) {
            project.write("schema.cql", "CREATE TABLE t (k uuid PRIMARY KEY, v text);");
            Path file = project.write("data.cql", rubble + "\n" + working);
            Run run = project.check("--fix");
            assertThat(run.exit()).as(run.err()).isNotEqualTo(ExitCode.FAILURE);
            assertThat(Files.readString(file)).endsWith(working);
            assertThat(project.check("--diff").out()).isEmpty();
        }
    }

    @Provide
    Arbitrary<String> program() {
        Arbitrary<String> query = Combinators.combine(
                        Arbitraries.of("t", "u", "{table}"),
                        Arbitraries.of("k = 1", "k = '1'", "v = 'a'", "{column} = 1"),
                        Arbitraries.of("", " ALLOW FILTERING"))
                .as((table, where, filtering) -> "f\"SELECT v FROM " + table + " WHERE " + where + filtering + "\"");
        Arbitrary<String> use = Arbitraries.of(
                "session.execute(%s)",
                "q = %s\n    session.execute(q)",
                "q = %s\n    session.execute(q)\n    session.execute(q.replace('k =', 'c ='))");
        return Combinators.combine(use, query)
                .as(String::formatted)
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .map(uses -> "from cassandra.cluster import Cluster\ndef run(table, column):\n    "
                        + String.join("\n    ", uses) + "\nrun('t', 'k')\nrun('u', 'c')\n");
    }

    @Property(seed = "5", tries = 100)
    void nothingThatWasAcceptedIsRefusedAfterFixing(@ForAll("program") String program) throws IOException {
        try (Scratch project = Scratch.create()) {
            project.write(
                    "schema.cql",
                    "CREATE TABLE t (k int, c int, v text, PRIMARY KEY (k, c)); CREATE TABLE u (k text PRIMARY KEY, c int, v text);");
            project.write("a.py", program);
            List<String> before = refusals(project);
            project.check("--fix");
            assertThat(refusals(project)).isSubsetOf(before);
        }
    }

    /** Each as its line and message. */
    private static List<String> refusals(Scratch project) {
        return project.check("--format", "github")
                .out()
                .lines()
                .filter(line -> line.startsWith("::error"))
                .map(line -> line.replaceFirst(",col=\\d+,endColumn=\\d+", ""))
                .toList();
    }
}
