package io.cqlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.testing.GitRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SinceTest {
    private static final String TABLE = "CREATE TABLE t (id int PRIMARY KEY, v text);\n";

    @TempDir
    Path folder;

    private GitRepository git;
    private Repository project;

    @BeforeEach
    void commitABase() throws IOException {
        git = GitRepository.create(folder.resolve("origin"))
                .with("db/V1__t.cql", TABLE)
                .with("db/V2__w.cql", "ALTER TABLE t ADD w text;\n")
                .with("app/q.cql", "SELECT v FROM t WHERE id = ?;\n")
                .commit();
        git.git("checkout", "-q", "-b", "topic");
        project = new Repository(git.folder());
    }

    @Test
    void theBaseIsWhereTheBranchesParted() throws IOException {
        git.git("checkout", "-q", "main");
        git.with("db/V3__other.cql", "ALTER TABLE t ADD other text;").commit().git("checkout", "-q", "topic");
        git.with("db/V4__x.cql", "ALTER TABLE t ADD x text; CREATE TABLE u (id int PRIMARY KEY);")
                .commit();
        assertThat(project.findings("--since", "main")).isEmpty();
    }

    @Test
    void theOldQueryIsShownAndNothingIsWritten() throws IOException {
        git.git("rm", "-rq", "app");
        git.with("db/V3__drop.cql", "ALTER TABLE t DROP v;\n");
        byte[] index = Files.readAllBytes(git.folder().resolve(".git/index"));
        Run run = project.check("--since", "main");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .contains(
                        "error[breaks-running-code]",
                        "SELECT v FROM t WHERE id = ?;",
                        "warning[destructive-migration]");
        assertThat(git.folder().resolve(".git/index")).hasBinaryContent(index);
        assertThat(git.folder().resolve("app")).doesNotExist();
    }

    @Test
    void aDeletedMigrationIsReportedOnlyWithinThePaths() throws IOException {
        Files.delete(git.folder().resolve("db/V2__w.cql"));
        assertThat(project.findings("--since", "main")).containsExactly("db/V2__w.cql:1:1 edited-migration");
        assertThat(project.findings("--since", "main", "app")).isEmpty();
    }

    @Test
    void otherLineEndsAreNoEdit() throws IOException {
        git.with("db/V1__t.cql", TABLE.replace("\n", "\r\n"));
        assertThat(project.findings("--since", "main")).isEmpty();
    }

    @Test
    void theBaseNeedNotHaveTheNamedFiles() throws IOException {
        git.with("new/schema.cql", "CREATE TABLE n (id int PRIMARY KEY);");
        assertThat(project.findings("--since", "main", "--schema", "new", "new/schema.cql"))
                .isEmpty();
    }

    @Test
    void eachReasonForHavingNoBaseIsOneLine() throws IOException {
        assertThat(project.check("--since", "mian"))
                .isEqualTo(
                        new Run(
                                2,
                                "",
                                "cqlint: cannot compare with `mian`: git knows no such revision; fetch it, or check its spelling\n"));
        assertThat(project.check("--since=--all").err()).contains("no such revision");
        assertThat(Run.in(Files.createDirectory(folder.resolve("plain")), "check", "--since", "main")
                        .err())
                .contains("not in a git work tree");

        git.with("README", "").commit();
        git.git(
                "clone",
                "-q",
                "--depth=1",
                "--no-single-branch",
                git.folder().toUri().toString(),
                "../shallow");
        assertThat(Run.in(folder.resolve("shallow"), "check", "--since", "origin/main")
                        .err())
                .contains("this clone is shallow");
    }
}
