package io.cqlint.cli;

import static io.cqlint.cli.Repository.FAULT;
import static io.cqlint.cli.Repository.RIDERS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigurationTest {
    @TempDir
    Path folder;

    private Repository configured(String toml) throws IOException {
        return new Repository(folder).with("cqlint.toml", toml);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            \\ntraget = "dse"|cqlint.toml:2:1: unknown key `traget`: did you mean `target`?
            target = "cassandra-5"|did you mean `cassandra-5.0`?
            [rules]\\nnull-writ = "off"|cqlint.toml:2:1: unknown rule `null-writ`: did you mean `null-write`?
            [rules]\\nnull-write = "warnig"|did you mean `warning`?
            [[ignore]]\\nrules = [\\n"nul-write"]|cqlint.toml:3:1: unknown rule
            [thresholds]\\ntables = "many"|cqlint.toml:2:1: `tables` must be a whole number
            [tables.shop.orders]\\nrows-per-dya = 1|did you mean `rows-per-day`?
            [schemas.shop]\\npaths = ["absent"]|match no file
            include = [|this is not valid TOML
            """)
    void namesEachMistake(String toml, String message) throws IOException {
        Run run = configured(toml.replace("\\n", "\n")).check();
        assertThat(run.exit()).isEqualTo(ExitCode.FAILURE);
        assertThat(run.err()).hasLineCount(1).contains(message);
    }

    @Test
    void theDocumentedExampleIsValid() throws IOException {
        String page = Files.readString(Path.of("../docs/configuration.md"));
        String example =
                page.substring(page.indexOf("```toml\n") + 8, page.indexOf("\n```\n", page.indexOf("```toml\n")));
        Repository repository = configured(example)
                .with("cqlint-baseline.json", "{\"version\": 1}")
                .with("billing/migrations/V1__riders.cql", RIDERS)
                .with("billing/src/q.cql", FAULT);
        assertThat(repository.findings("billing")).containsExactly("billing/src/q.cql:1:8 unknown-column");
    }

    @Test
    void includesExcludesAndIgnores() throws IOException {
        Repository repository = configured("""
                include = ["db/", "*.query"]
                exclude = ["db/old/"]
                [rules]
                unknown-column = "note"
                [[ignore]]
                rules = ["unknown-column"]
                paths = ["db/legacy/**"]
                [[ignore]]
                rules = ["unknown-column", "null-write"]
                tables = ["teams"]
                """)
                .with(
                        "db/schema.cql",
                        RIDERS + "CREATE TABLE teams (id int PRIMARY KEY); SELECT nope FROM teams WHERE id = 1;");
        for (String name : List.of("a.query", "other.cql", "db/old/q.cql", "db/legacy/q.cql")) {
            repository.with(name, FAULT);
        }
        assertThat(repository.findings())
                .containsExactly("a.query:1:8 unknown-column", "cqlint.toml:9:28 unused-ignore");
        assertThat(repository.check().exit()).isEqualTo(ExitCode.CLEAN);
    }

    @Test
    void namedSchemasServeTheirQueriesWhateverIsNearer() throws IOException {
        Repository repository = configured("[schemas.main]\npaths = ['db']\nqueries = ['app']")
                .with("db/schema.cql", RIDERS)
                .with("app/schema.cql", "CREATE TABLE riders (id int PRIMARY KEY, nope text);")
                .with("app/q.cql", FAULT);
        assertThat(repository.findings()).containsExactly("app/q.cql:1:8 unknown-column");
    }

    @Test
    void fillsPlaceholdersAndKeepsPositions() throws IOException {
        Repository repository = configured("[placeholders]\ntable = 'riders'\nid = 1")
                .with("schema.cql", RIDERS)
                .with("q.cql", "SELECT id FROM ${table} WHERE id = {{ .id }} AND nope = ${other};");
        assertThat(repository.findings()).containsExactly("q.cql:1:50 unknown-column");
    }

    @Test
    void sizesTables() throws IOException {
        Repository repository = configured("[tables.laps]\nrows-per-partition = 3_000_000_000")
                .with("schema.cql", "CREATE TABLE laps (race text, lap int, millis int, PRIMARY KEY (race, lap));");
        assertThat(repository.findings()).containsExactly("schema.cql:1:14 partition-cell-limit");
    }

    @Test
    void aNestedConfigurationGovernsItsFolderAndFlagsOutrankIt() throws IOException {
        Repository repository = configured("")
                .with("schema.cql", RIDERS)
                .with("q.cql", FAULT)
                .with("old/cqlint.toml", "target = 'cassandra-4.1'")
                .with("old/schema.cql", "CREATE TABLE v (id int PRIMARY KEY, e vector<float, 3>);");
        assertThat(repository.findings())
                .containsExactly("old/schema.cql:1:39 unsupported-by-target", "q.cql:1:8 unknown-column")
                .isEqualTo(repository.findings("old", "."));
        assertThat(repository.findings("--target", "cassandra-5.0")).containsExactly("q.cql:1:8 unknown-column");
    }

    @Test
    void guardrailsComeFromCassandraYamlAndBindOnlyThoseWhoLogIn(@TempDir Path project) throws IOException {
        Files.writeString(project.resolve("a.cql"), "CREATE TABLE t (k int PRIMARY KEY, a int, b int);\nTRUNCATE t;\n");
        Files.writeString(project.resolve("cqlint.toml"), "cassandra-yaml = 'prod.yaml'");
        String guardrails = "drop_truncate_table_enabled: false\ncolumns_per_table_warn_threshold: 2\n";
        Files.writeString(project.resolve("prod.yaml"), guardrails);
        Files.writeString(
                project.resolve("open.yaml"), guardrails + "authenticator: {class_name: AllowAllAuthenticator}");
        Files.writeString(project.resolve("broken.yaml"), "cluster_name: a\nkeystore_password: 'hunter2");
        assertThat(Run.in(project, "check").out())
                .contains(
                        "warning[guardrail]",
                        "the table has 3 columns",
                        "error[guardrail]",
                        "`drop_truncate_table_enabled: false` in prod.yaml");
        assertThat(Run.in(project, "check", "--cassandra-yaml", "open.yaml").out())
                .doesNotContain("guardrail");
        assertThat(Run.in(project, "check", "--cassandra-yaml", "broken.yaml").err())
                .isEqualToIgnoringNewLines("cqlint: broken.yaml:2: this is not valid YAML");
    }
}
