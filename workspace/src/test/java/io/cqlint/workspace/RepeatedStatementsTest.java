package io.cqlint.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.workspace.result.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Statements that share a verdict get the findings that each gets alone. A comment keeps a statement from sharing. */
class RepeatedStatementsTest {
    private static final String SCHEMA = """
            CREATE KEYSPACE a WITH replication = {'class': 'NetworkTopologyStrategy', 'dc': 3};
            CREATE KEYSPACE b WITH replication = {'class': 'NetworkTopologyStrategy', 'dc': 3};
            CREATE TABLE a.t (k text, c int, small tinyint, day date, at timestamp, id timeuuid, raw blob, plain ascii, ip inet,
              ratio double, flag boolean, tags set<text>, items list<int>, pair tuple<int, date>, "Odd" int, PRIMARY KEY (k, c));
            CREATE TABLE b.t (k text, c bigint, small int, PRIMARY KEY (k, c));
            CREATE TABLE a.job_queue (k text, c int, PRIMARY KEY (k, c));
            """;
    private static final List<String> SHAPES = List.of(
            "INSERT INTO t (k, c, small) VALUES (<text>, <int>, <int>)",
            "INSERT INTO a.t (k, c, day, at, ip) VALUES (<text>, <int>, <date>, <date>, <ip>) USING TTL <int>",
            "INSERT INTO a.t (k, c, id, raw, plain) VALUES (<text>, <int>, <uuid>, <blob>, <text>) USING TIMESTAMP <int>",
            "INSERT INTO a.t (k, c, ratio, flag, tags, pair) VALUES (<text>, <int>, <float>, <flag>, {<text>, <text>}, (<int>, <date>))",
            "INSERT INTO a.t JSON <json>",
            "UPDATE a.t SET <name> = <int>, items[<int>] = <int> WHERE k = <text> AND c = <int>",
            "UPDATE a.t SET small = <int> WHERE k = <text> AND c = <int> IF flag = <flag>",
            "UPDATE a.t SET small = blobAsTinyint(<blob>) WHERE k = <text> AND c = <int>",
            "DELETE FROM a.t WHERE k = <text> AND c > <int> AND c < <int>",
            "DELETE FROM a.job_queue WHERE k = <text> AND c = <int>",
            "SELECT * FROM a.job_queue WHERE k = <text> LIMIT <int>",
            "SELECT * FROM t WHERE c = <int>AND k = <text>",
            "SELECT small FROM t WHERE k IN (<text>, <text>) AND c >= <int> LIMIT <int>",
            "BEGIN UNLOGGED BATCH DELETE FROM a.t WHERE k = <text>; DELETE FROM a.t WHERE k = <text>; APPLY BATCH");
    private static final List<String> CHANGES =
            List.of("USE a", "USE b", "ALTER TABLE a.t DROP ip", "ALTER TABLE a.t ADD ip inet");
    private static final Pattern VALUE = Pattern.compile("<(\\w+)>");

    @TempDir
    Path folder;

    /** Mostly a usual value, so that there are faultless statements to follow. */
    private static String value(String kind, Random random) {
        List<String> values = switch (kind) {
            case "text" ->
                List.of(
                        "'a'",
                        "'b'",
                        "''",
                        "'é'",
                        "'${name}'",
                        "'it''s'",
                        "$$c$$",
                        "null",
                        "'" + "x".repeat(random.nextInt(50) == 0 ? 70_000 : 9) + "'");
            case "int" -> List.of("1", "2", "0", "-1", "128", "630720001", "2147483648", "99999999999999999999", "1.5");
            case "date" -> List.of("'2024-01-31'", "'2024-02-01'", "'2024-13-01'", "''", "'soon'");
            case "ip" -> List.of("'192.0.2.1'", "'::1'", "'192.0.2.256.1'");
            case "uuid" ->
                List.of(
                        "6ba7b810-9dad-11d1-80b4-00c04fd430c8",
                        "6ba7b811-9dad-11d1-80b4-00c04fd430c8",
                        "6ba7b810-9dad-41d1-80b4-00c04fd430c8");
            case "blob" -> List.of("0x01", "0x02", "0x", "0x123", "0x0102");
            case "float" -> List.of("1.5", "2e3", "1e999", "NaN");
            case "flag" -> List.of("true", "false", "'true'");
            case "name" -> List.of("\"Odd\"", "small", "\"odd\"");
            default -> List.of("'{\"k\": \"a\", \"c\": 1}'", "'{\"k\": \"b\", \"c\": 2}'", "'{\"k\": \"a\"}'", "'{'");
        };
        return values.get(random.nextInt(random.nextInt(5) == 0 ? values.size() : 2));
    }

    private List<Object> outcome(List<String> statements, boolean oneScript, String lineEnd) throws IOException {
        int files = oneScript ? 1 : 4;
        int each = statements.size() / files;
        for (int i = 0; i < files; i++) {
            String text = String.join(";" + lineEnd, statements.subList(i * each, (i + 1) * each)) + ";" + lineEnd;
            Files.writeString(folder.resolve("data" + i + ".cql"), (oneScript ? SCHEMA + "USE a;\n" : "") + text);
        }
        if (!oneScript) {
            Files.writeString(folder.resolve("schema.cql"), SCHEMA);
        }
        Report report = Linter.in(folder).check();
        assertThat(report.problems()).isEmpty();
        List<Object> outcome = new ArrayList<>(List.of(report.coverage().queries()));
        report.findings()
                .forEach(finding -> outcome.add(finding.location() + " " + finding.level() + " " + finding.message()));
        return outcome;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void sharingChangesNoFinding(int seed) throws IOException {
        Random random = new Random(seed);
        boolean oneScript = seed % 2 == 0;
        List<String> statements = new ArrayList<>();
        for (int i = 0; i < 4_000; i++) {
            String shape = oneScript && random.nextInt(400) == 0
                    ? CHANGES.get(random.nextInt(CHANGES.size()))
                    : SHAPES.get(random.nextInt(SHAPES.size()));
            statements.add(
                    VALUE.matcher(shape).replaceAll(kind -> Matcher.quoteReplacement(value(kind.group(1), random))));
        }
        assertThat(outcome(statements, oneScript, "\n"))
                .hasSizeGreaterThan(500)
                .isEqualTo(outcome(statements, oneScript, " -- alone\n"));
    }
}
