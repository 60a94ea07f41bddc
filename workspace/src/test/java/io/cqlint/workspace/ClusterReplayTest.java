package io.cqlint.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.target.Target;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.testing.ProjectText;
import io.cqlint.workspace.config.Configuration;
import io.cqlint.workspace.config.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A project beside the schema of a running cluster, as {@code cqlint audit --host} sets it up. */
class ClusterReplayTest {
    private static final String DUMP = """
            CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': '3'};
            CREATE TABLE shop.users (id int PRIMARY KEY, country text, age text);
            ALTER TABLE shop.users DROP age USING TIMESTAMP 1;
            """;

    @TempDir
    Path folder;

    private List<String> findings(String project, String... paths) throws IOException {
        Linter linter = Linter.in(folder);
        ProjectText.of(project).files().forEach((name, text) -> linter.withText(Path.of(name), text));
        Files.createDirectories(folder.resolve("db"));
        Path dump = Path.of("cluster.cql");
        return linter
                .withText(dump, DUMP)
                .paths(Stream.of(paths).map(Path::of).toList())
                .schemas(List.of(dump))
                .settings(new Settings(
                        Target.DEFAULT,
                        Schema.UNNAMED,
                        RuleCatalog.defaultSettings(Fixture.TODAY),
                        Configuration.NONE,
                        true))
                .check()
                .findings()
                .stream()
                .map(finding -> finding.location().file().path() + ":"
                        + finding.location().line() + " " + finding.rule().id())
                .toList();
    }

    @Test
    void aNamedMigrationMeetsTheClustersSchema() throws IOException {
        String migration = """
                -- file: db/V7__more.cql
                ALTER TABLE users ADD country int;
                ALTER TABLE users ADD age int;
                CREATE TABLE users (id int PRIMARY KEY);
                ALTER TABLE orders ADD total int;
                ALTER TABLE users ADD city text;
                ALTER TABLE users WITH default_time_to_live = 60;
                """;
        assertThat(findings(migration, "db/V7__more.cql"))
                .containsExactly(
                        "db/V7__more.cql:1 duplicate-definition",
                        "db/V7__more.cql:2 readded-column",
                        "db/V7__more.cql:3 duplicate-definition",
                        "db/V7__more.cql:4 unknown-table",
                        "db/V7__more.cql:6 risky-change");
    }

    @Test
    void aWholeChainIsComparedAndNotReplayed() throws IOException {
        String chain = """
                -- file: db/V1__users.cql
                CREATE TABLE users (id int PRIMARY KEY, country text);
                -- file: db/V2__more.cql
                ALTER TABLE users ADD city text;
                CREATE TABLE orders (id int PRIMARY KEY);
                """;
        assertThat(findings(chain, "db"))
                .containsExactly("db/V2__more.cql:1 schema-drift", "db/V2__more.cql:2 schema-drift");
        assertThat(findings(chain, "db", "db/V2__more.cql")).isEmpty();
    }
}
