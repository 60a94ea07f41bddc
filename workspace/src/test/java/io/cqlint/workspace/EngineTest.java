package io.cqlint.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.source.SourceMap;
import io.cqlint.analysis.target.Target;
import io.cqlint.rules.Finding;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.testing.TextFiles;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.config.Settings;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.project.Document;
import io.cqlint.workspace.project.Project;
import io.cqlint.workspace.project.Request;
import io.cqlint.workspace.result.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EngineTest {
    private static final String RIDERS = "CREATE TABLE riders (id int PRIMARY KEY, name text);\n";

    @TempDir
    Path folder;

    @Test
    void codeExtendsTheSchemaInAnyOrder() throws IOException {
        Project project = withCode(
                load(Map.of("schema.cql", RIDERS)),
                "CREATE INDEX ON teams (city)",
                "ALTER TABLE teams ADD city text",
                "CREATE TABLE teams (id int PRIMARY KEY)",
                "ALTER TABLE riders ADD age int",
                "SELECT id FROM teams WHERE city = ?",
                "SELECT age FROM riders WHERE id = ?",
                "SELECT town FROM teams WHERE id = ?");
        assertThat(rejected(Engine.build(project).check())).containsExactly("town");
    }

    @Test
    void codeNeitherOverridesTheFilesNorClashesWithThem() throws IOException {
        Project project = withCode(
                load(Map.of(
                        "schema.cql",
                        RIDERS,
                        "queries.cql",
                        "SELECT name, nope FROM riders WHERE id = ?; SELECT * FROM made_elsewhere;")),
                "DROP TABLE riders",
                "CREATE TABLE riders (id int PRIMARY KEY)",
                "CREATE TABLE riders (id int PRIMARY KEY)",
                "ALTER TABLE riders ADD name text",
                "ALTER TABLE riders DROP name",
                "ALTER TABLE riders DROP gone",
                "SELECT name FROM riders WHERE id = ?");
        assertThat(rejected(Engine.build(project).check())).containsExactly("nope");
    }

    @Test
    void codeIsNoAuthorityInAnotherModule() throws IOException {
        String query = "SELECT nope FROM riders WHERE id = 1;";
        Project project = load(Map.of(
                "tool/src/Setup.java",
                "class Setup { void run(CqlSession s) { s.execute(\"CREATE TABLE riders (id timeuuid PRIMARY KEY)\"); } }",
                "tool/src/q.cql",
                query.replace("1", "?"),
                "service/src/q.cql",
                query.replace("nope", "elsewhere")));
        assertThat(rejected(Engine.build(project).check())).containsExactly("nope");
    }

    @Test
    void aTableThatCodeCreatesInTwoWaysIsUncertain() throws IOException {
        Project project = withCode(
                load(Map.of()),
                "CREATE TABLE t (a int PRIMARY KEY)",
                "CREATE TABLE t (b int PRIMARY KEY)",
                "SELECT * FROM t WHERE b = 1");
        Report report = Engine.build(project).check();
        assertThat(rejected(report)).isEmpty();
        assertThat(report.coverage().unchecked())
                .anyMatch(skipped -> skipped.location().text().startsWith("SELECT"));
    }

    @Test
    void aDropInCodeIsCountedIfItNeedsItsObjectAndRemovesNothing() throws IOException {
        Project project = withCode(
                load(Map.of("schema.cql", RIDERS)),
                "DROP TABLE IF EXISTS riders",
                "DROP TABLE riders",
                "DROP TABLE rider",
                "SELECT id FROM riders WHERE id = 1");
        Report report = Engine.build(project).check();
        assertThat(rejected(report)).isEmpty();
        assertThat(report.coverage().gaps())
                .extracting(gap -> gap.location().text())
                .containsExactly("DROP TABLE riders", "DROP TABLE rider");
    }

    @Test
    void aQueryFileCheckedAloneGetsTheFindingsThatNeedTheWholeProject() throws IOException {
        Project project = load(Map.of(
                "schema.cql", "CREATE TABLE jobs (worker text, id timeuuid, PRIMARY KEY (worker, id));",
                "take.cql", "SELECT id FROM jobs WHERE worker = ? LIMIT 1;",
                "finish.cql", "DELETE FROM jobs WHERE worker = ? AND id = ?;"));
        Report report = Engine.build(project).check(List.of(project.document(folder.resolve("take.cql"))));
        assertThat(report.findings()).extracting(finding -> finding.rule().id()).containsExactly("queue-pattern");
    }

    @Test
    void editingQueriesKeepsTheSchemasAndEditingDdlRebuildsThem() throws IOException {
        Engine engine = Engine.build(load(Map.of("schema.cql", RIDERS, "queries.cql", "")));
        Path queries = folder.resolve("queries.cql");
        Engine edited = engine.update(engine.project().withText(queries, "SELECT team FROM riders WHERE id = 1;"));
        assertThat(edited.schemas().get(0)).isSameAs(engine.schemas().get(0));
        assertThat(rejected(edited.check(List.of(edited.project().document(queries)))))
                .containsExactly("team");

        Engine altered = edited.update(
                edited.project().withText(folder.resolve("more.cql"), "ALTER TABLE riders ADD team text;"));
        assertThat(rejected(altered.check())).isEmpty();
        Engine emptied = altered.update(altered.project().withText(folder.resolve("more.cql"), ""));
        assertThat(rejected(emptied.check())).containsExactly("team");
    }

    @Test
    void aBrokenStatementStillHasTheScopeOfItsTable() throws IOException {
        Engine engine = Engine.build(load(Map.of(
                "a/schema.cql",
                "CREATE TABLE teams (id int PRIMARY KEY);",
                "b/schema.cql",
                RIDERS,
                "a/q.cql",
                "USE race;\nSELECT  FROM riders")));
        Document document = engine.project().document(folder.resolve("a/q.cql"));
        Scope scope = engine.scopeAt(document, document.scripts().get(0), "USE race;\nSELECT ".length());
        assertThat(scope.keyspace()).isEqualTo("race");
        assertThat(scope.schema().tables().all()).extracting(Table::name).containsExactly("riders");
    }

    @Test
    void tableRulesSeeQueriesOutsideTheReportedFile() throws IOException {
        Engine engine = Engine.build(load(Map.of(
                "schema.cql",
                RIDERS + "CREATE TABLE idle (id int PRIMARY KEY);",
                "queries.cql",
                "SELECT nope FROM riders WHERE id = 1; SELECT id FROM riders WHERE id = 1;")));
        assertThat(engine.check(List.of(engine.project().document(folder.resolve("schema.cql"))))
                        .findings())
                .extracting(finding -> finding.rule().id() + " " + finding.table())
                .containsExactly("unused-table idle");
    }

    /** Each filler holds semicolons that end a line and no statement. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT id FROM riders WHERE id = 1;\n",
                "INSERT INTO riders (id, name) VALUES (1, 'a;\nb;\nc;\nd;\ne');\n",
                "BEGIN BATCH\nDELETE FROM riders WHERE id = 1;\nDELETE FROM riders WHERE id = 1;\nAPPLY  BATCH;\n",
                "/* a;\nb;\nc;\nd;\ne;\nf;\n*/ TRUNCATE riders;\n"
            })
    void aLargeScriptIsCheckedAsIfInOnePiece(String filler) throws IOException {
        int copies = 700_000 / filler.length();
        String half = filler.repeat(copies) + "SELECT team FROM riders WHERE id = 1;\n";
        Report report = Engine.build(load(Map.of(
                        "all.cql",
                        RIDERS + half + "ALTER TABLE riders ADD team text;\n" + half
                                + "SELECT last FROM riders WHERE id = 1;")))
                .check();
        assertThat(rejected(report)).containsExactly("team", "last");
        assertThat(report.coverage().checked()).isEqualTo(2 * copies + 5);
    }

    private static List<String> rejected(Report report) {
        assertThat(report.problems()).isEmpty();
        return report.findings().stream()
                .filter(Finding::serverRejects)
                .map(finding -> finding.location().text())
                .toList();
    }

    private Project load(Map<String, String> files) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            TextFiles.write(folder.resolve(file.getKey()), file.getValue());
        }
        Settings settings = new Settings(
                Target.DEFAULT,
                Schema.UNNAMED,
                RuleCatalog.defaultSettings(Fixture.TODAY).enabling(RuleCatalog.ids()));
        return Project.load(new Request(folder, List.of(folder), List.of(), settings, FileSnapshot.DISK, () -> false));
    }

    private Project withCode(Project project, String... statements) {
        SourceFile file = new SourceFile("src/Store.java", String.join("\n", statements));
        List<Script> scripts = new ArrayList<>();
        int start = 0;
        for (String statement : statements) {
            Location at = new Location(file, start, start + statement.length());
            scripts.add(new Script(
                    file,
                    statement,
                    new SourceMap(List.of(new SourceMap.Piece(0, at, true))),
                    new Script.Host(at, false, List.of(), List.of(), new Script.Proof(true, true))));
            start = at.end() + 1;
        }
        return project.with(new Document(folder.resolve(file.path()), file, scripts));
    }
}
