package io.cqlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Default settings damage no query, print no secret, and pass no project that was not read. */
class SafeDefaultsTest {
    private static final String TABLES = "CREATE TABLE t (k int, c int, v text, PRIMARY KEY (k, c));\n";
    private static final String DRIVER = "from cassandra.cluster import Cluster\n";
    private static final String FAULT = "SELECT nope FROM t WHERE k = 1;";

    @TempDir
    Path folder;

    private Repository project() throws IOException {
        return new Repository(folder).with("schema.cql", TABLES);
    }

    private void git(String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of("git", "-C", folder.toString()));
        command.addAll(List.of(arguments));
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE t SET v = \"other\" WHERE k = 1 AND c = 1;",
                "SELECT v FROM t WHERE k = '007';",
                "SELECT v FROM ${keyspace}.t WHERE k = 1 ALLOW FILTERING;",
            })
    void anUncertainFixIsNotMade(String statement) throws IOException {
        Repository project = project().with("a.cql", statement);
        assertThat(project.check("--fix", "--fail-on", "note").exit()).isEqualTo(ExitCode.FINDINGS);
        assertThat(folder.resolve("a.cql")).hasContent(statement);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "def get(table):\n    session.execute(f\"SELECT v FROM {table} WHERE k = 1 ALLOW FILTERING\")\nget('t')\n",
                "Q = \"SELECT v FROM t WHERE k = 1 ALLOW FILTERING\"\nsession.execute(Q)\n",
                "def f():\n    q = \"SELECT v FROM t WHERE k = 1 ALLOW FILTERING\"\n    session.execute(q)\n    check(q)\n",
                "class R:\n    key = 'k'\n    def f(self):\n        session.execute(f\"SELECT v FROM t WHERE {self.key} = 1 ALLOW FILTERING\")\n"
            })
    void aStringThatIsSplicedOrSharedIsNotFixed(String code) throws IOException {
        Run run = project().with("a.py", DRIVER + code).check("--fix");
        assertThat(run.out()).contains("needless-allow-filtering");
        assertThat(folder.resolve("a.py")).hasContent(DRIVER + code);
    }

    @Test
    void aWholeLiteralWithOneUseIsFixed() throws IOException {
        project()
                .with("a.py", DRIVER + "session.execute(\"SELECT v FROM t WHERE k = 1 ALLOW FILTERING\")\n")
                .check("--fix");
        assertThat(folder.resolve("a.py")).content().endsWith("WHERE k = 1\")\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"schema.cql", "a.py", "cqlint.toml", "known.json", "link.txt"})
    void outputNeverOverwritesAnInput(String name) throws IOException {
        Repository project =
                project().with("a.py", "pass").with("cqlint.toml", "").with("known.json", "{\"version\": 1}");
        Files.createSymbolicLink(folder.resolve("link.txt"), folder.resolve("schema.cql"));
        String before = Files.readString(folder.resolve(name));
        Run run = project.check("--baseline", "known.json", "--output", name);
        assertThat(run.err()).contains("would overwrite");
        assertThat(folder.resolve(name)).hasContent(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "sarif", "github", "gitlab"})
    void noFormatPrintsASplicedSecret(String format) throws IOException {
        Run run = project()
                .with(
                        "a.py",
                        DRIVER + "session.execute(\"CREATE ROLE c WITH PASSWORD = '%s'\" % \"zqzq1\")\n"
                                + "X = 'zqzq2'; session.execute(f\"INSERT INTO u (id, pin_secret) VALUES (1, '{X}')\")\n")
                .with("u.cql", """
                        CREATE TABLE u (id int PRIMARY KEY, pin_secret int, api_key uuid);
                        UPDATE u SET api_key = 'zqzq3' WHERE id = 1;
                        UPDATE u SET pin_secret = "zqzq4" WHERE id = 1;
                        CREATE ROLE f WITH PASWORD = 'zqzq5';
                        """)
                .check("--verbose", "--format", format);
        assertThat(run.out()).contains("plaintext-password", "type-mismatch", "syntax-error");
        assertThat(run.out() + run.err()).doesNotContain("zqzq");
    }

    @Test
    void aSuggestionKeepsMasksAndPrintsNoControlCharacter() throws IOException {
        project()
                .with(
                        "u.cql",
                        "CREATE TABLE u (id int PRIMARY KEY, mail text, ssn text MASKED WITH mask_inner(1, null));"
                                + "CREATE TABLE w (id int PRIMARY KEY, mail text, \"a\u001b[2J\" int);");
        assertThat(Run.in(folder, "suggest", "SELECT ssn FROM u WHERE mail = ?").out())
                .contains("ssn text MASKED WITH mask_inner(1, null),");
        Run refused = Run.in(folder, "suggest", "SELECT * FROM w WHERE mail = ?");
        assertThat(refused.out() + refused.err()).contains("control character").doesNotContain("\u001b");
    }

    @Test
    void aPasswordIsNotSentUnencryptedToAnotherHost() {
        assertThat(Run.in(folder, "audit", "--host", "db.invalid", "--user", "ann")
                        .err())
                .contains("unencrypted", "--no-tls");
        assertThat(Run.in(folder, "audit", "--host", "db.invalid", "--user", "ann", "--no-tls")
                        .err())
                .contains("needs a password");
        assertThat(Run.in(folder, "audit", "--host", "[::1]", "--user", "ann").err())
                .contains("needs a password");
    }

    @Test
    void theSummaryTellsWhatWasNotJudged() throws IOException {
        Repository project = project()
                .with(
                        "a.py",
                        DRIVER + "session.execute('SELECT v FROM t WHERE k = 1')\n"
                                + "def f(more):\n    session.execute('SELECT v FROM t WHERE ' + more)\n")
                .with("a.rb", "require 'cassandra'\nsession.execute('SELECT nope FROM t')\n");
        assertThat(project.check("--select", "unknown-column").out())
                .isEqualTo(
                        "Most queries were not judged: 2 of 3. Checked 2 statements (1 query, 1 DDL) in 2 files: no findings."
                                + " Partly checked: 1 query. Not checked: 1 query. Not read: Ruby.\n");
        assertThat(project.check("--fail-on", "never", "--require-coverage", "33")
                        .exit())
                .isEqualTo(ExitCode.CLEAN);
        assertThat(project.with("cqlint.toml", "require-coverage = 34")
                        .check("--fail-on", "never")
                        .exit())
                .isEqualTo(ExitCode.FINDINGS);
    }

    @Test
    void ddlInALanguageThatIsNotReadIsCountedAndListed() throws IOException {
        Repository project = new Repository(folder)
                .with("schema.cql", Repository.RIDERS)
                .with("steps.groovy", "schemaChange {\n  cql \"ALTER TABLE riders ADD age int\"\n}\n")
                .with("tables.rb", "execute 'CREATE TABLE laps (id timeuuid PRIMARY KEY)'\n")
                .with("orders.php", "$pdo->exec('CREATE TABLE orders (id int PRIMARY KEY)');\n");
        assertThat(project.check().out()).contains("Not checked: 2 ", "Not read: Groovy, Ruby.");
        assertThat(project.check("--verbose").toString()).contains("steps.groovy:2", "Groovy is not read");
    }

    @Test
    void aTrackedFileIsReadThoughIgnoredAndAnotherWorkTreeIsNot() throws Exception {
        Repository project = project().with("db/a.cql", FAULT);
        git("init", "-q");
        git("add", ".");
        project.with(".gitignore", "db/")
                .with("db/b.cql", FAULT)
                .with("other/.git", "")
                .with("other/c.cql", FAULT);
        assertThat(project.findings()).containsExactly("db/a.cql:1:8 unknown-column");
        assertThat(project.check("--verbose").err())
                .contains(
                        "passed over: db/b.cql: git ignores it",
                        "passed over: other/c.cql: it is in another git work tree");
    }

    @Test
    void aBaselineSurvivesNewQuotesAndANewName() throws IOException {
        Repository project = project()
                .with("a.py", DRIVER + "session.execute('" + FAULT + "')\n")
                .with("b.cql", FAULT);
        project.check("--write-baseline", "known.json");
        Files.delete(folder.resolve("a.py"));
        Run run = project.with("z.py", DRIVER + "session.execute(\n    \"" + FAULT + "\",\n)\n")
                .with("b.cql", "")
                .check("--baseline", "known.json");
        assertThat(run.exit()).isEqualTo(ExitCode.CLEAN);
        assertThat(run.err()).contains("hides 1 known finding", "lists 1 fixed finding");
    }

    @Test
    void aBaselineDoesNotHideAFindingWhoseLevelRose() throws IOException {
        Repository project = project().with("a.cql", "SELECT v FROM t WHERE k = 1 ALLOW FILTERING;");
        project.check("--write-baseline", "known.json");
        assertThat(project.with("cqlint.toml", "rules.needless-allow-filtering = 'error'")
                        .findings("--baseline", "known.json"))
                .containsExactly("a.cql:1:29 needless-allow-filtering");
    }

    @Test
    void aBaselineKeepsWhatTheRunCouldNotJudge() throws Exception {
        Repository project = project().with("a.cql", FAULT).with("b.cql", FAULT);
        git("init", "-q");
        git("add", ".");
        project.check("--write-baseline", "known.json");
        git("update-index", "--skip-worktree", "schema.cql", "b.cql");
        Files.delete(folder.resolve("schema.cql"));
        Files.delete(folder.resolve("b.cql"));
        assertThat(project.check("--write-baseline", "known.json").err()).contains("recorded 2 findings");
    }

    /** The file is as the first release wrote it for this project. */
    @Test
    void aBaselineOfVersion1HidesWhatItHid() throws IOException {
        Repository project = project()
                .with("a.py", DRIVER + "session.execute('" + FAULT + "')\n")
                .with("b.cql", "SELECT v FROM t WHERE password = 'x';\nCREATE ROLE r WITH PASSWORD = 'x';")
                .with("known.json", """
                        {
                          "version": 1,
                          "findings": [
                            {"path": "a.py", "rule": "unknown-column", "id": "31e269cd32717f37", "message": "Cassandra rejects this SELECT: `t` has no column `nope`"},
                            {"path": "b.cql", "rule": "plaintext-password", "id": "80c1cb7f4b09e991", "message": "This statement holds a password in plain text"},
                            {"path": "b.cql", "rule": "unknown-column", "id": "09a6f5aa68be96a6", "message": "Cassandra rejects this SELECT: `t` has no column `password`"}
                          ]
                        }
                        """);
        assertThat(project.findings()).hasSize(3);
        assertThat(project.findings("--baseline", "known.json")).isEmpty();
    }

    @Test
    void aHugeOrAbsurdlyNestedFileIsNamedAndPassedOver() throws IOException {
        Run run = project()
                .with("data.js", "a();\n".repeat(2_000_000))
                .with(
                        "a.kt",
                        "import com.datastax.oss.driver.api.core.CqlSession\nval q = \"SELECT v FROM t\"\nval x = "
                                + "\"${".repeat(1100))
                .with(
                        "a.cs",
                        "using Cassandra;\nclass A { ISession s; string q = \"SELECT v FROM t\"; string x = "
                                + "$\"{".repeat(1100))
                .check();
        assertThat(run.err()).contains("passed over: data.js", "passed over: a.kt", "passed over: a.cs");
        assertThat(run.exit()).isEqualTo(ExitCode.CLEAN);
    }
}
