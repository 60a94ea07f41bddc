package io.cqlint.cli;

import static io.cqlint.cli.Repository.FAULT;
import static io.cqlint.cli.Repository.RIDERS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiscoveryTest {
    @TempDir
    Path folder;

    private Repository repository() throws IOException {
        return new Repository(folder).with("db/V1__riders.cql", RIDERS);
    }

    @Test
    void passesOverIgnoredGeneratedAndVendoredFiles() throws IOException {
        Repository repository = repository()
                .with(".gitignore", "scratch/\r\n*.local.cql\r\n")
                .with("a/.gitignore", "!keep.local.cql\n");
        for (String name : List.of(
                "scratch/q.cql",
                "q.local.cql",
                "a/keep.local.cql",
                "target/q.cql",
                "node_modules/x/q.cql",
                "vendor/q.cql",
                "src/vendor/Q.CQL",
                "notes.md")) {
            repository.with(name, FAULT);
        }
        Files.createSymbolicLink(folder.resolve("a/loop"), folder);
        assertThat(repository.findings())
                .containsExactly("a/keep.local.cql:1:8 unknown-column", "src/vendor/Q.CQL:1:8 unknown-column");
        assertThat(repository.findings("notes.md", "scratch"))
                .containsExactly("notes.md:1:8 unknown-column", "scratch/q.cql:1:8 unknown-column");
    }

    @Test
    void readsAFolderThatIsNamedLikeOutputWhereNoBuildWouldWrite() throws IOException {
        Repository repository = repository().with("web/package.json", "{}");
        for (String name : List.of("adapter/out/q.cql", "pkg/build/q.cql", "out/q.cql", "web/dist/q.cql")) {
            repository.with(name, FAULT);
        }
        assertThat(repository.findings())
                .containsExactly("adapter/out/q.cql:1:8 unknown-column", "pkg/build/q.cql:1:8 unknown-column");
    }

    @Test
    void aNewMigrationFailsAnUntouchedQueryAndIsLinked() throws IOException {
        Repository repository = repository().with("app/q.cql", "SELECT name FROM riders WHERE id = 1;");
        assertThat(repository.findings()).isEmpty();
        repository.with("db/V2__drop.cql", "ALTER TABLE riders DROP name;");
        assertThat(repository.findings())
                .containsExactly("app/q.cql:1:8 unknown-column", "db/V2__drop.cql:1:25 destructive-migration");
        assertThat(repository.findings("app/q.cql")).containsExactly("app/q.cql:1:8 unknown-column");
        assertThat(repository.check("app/q.cql").out()).contains("::: db/V2__drop.cql:1:25");
        assertThat(repository.check("--verbose").err())
                .contains("schema db: 1 table, from migrations\n  1. db/V1__riders.cql\n  2. db/V2__drop.cql");
    }

    @Test
    void outsideAProjectTheArgumentsWorkTogetherInAnyOrder() throws IOException {
        Files.writeString(folder.resolve("schema.cql"), RIDERS);
        Files.writeString(folder.resolve("q.cql"), FAULT);
        Repository loose = new Repository(folder);
        assertThat(loose.findings("q.cql", "schema.cql"))
                .containsExactly("q.cql:1:8 unknown-column")
                .isEqualTo(loose.findings("schema.cql", "q.cql"))
                .isEqualTo(loose.findings("q.cql", "--schema", "schema.cql"));
        assertThat(loose.check("q.cql").out()).startsWith("Nothing was checked");
    }

    @Test
    void readsStandardInputAgainstTheProject() throws IOException {
        repository();
        assertThat(Run.withInput(folder, FAULT, "check", "-").out()).contains("--> stdin:1:8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-1"})
    void findsTheSamePlaceHoweverTheFileWasSaved(String charset) throws IOException {
        Repository repository = repository();
        String mark = charset.startsWith("UTF") ? "\uFEFF" : "";
        Files.write(
                folder.resolve("my queries.cql"),
                (mark + "-- café\r\n\tselect NOPE from RIDERS where ID = 1").getBytes(Charset.forName(charset)));
        assertThat(repository.findings()).containsExactly("my queries.cql:2:9 unknown-column");
    }

    @Test
    void aBinaryFileGetsOneLineAndTheRestIsChecked() throws IOException {
        Run run = repository().with("dump.cql", "\0\1\2").with("q.cql", FAULT).check();
        assertThat(run.exit()).isEqualTo(ExitCode.FAILURE);
        assertThat(run.err()).hasLineCount(1).contains("dump.cql is not a text file");
        assertThat(run.out()).contains("unknown-column");
    }
}
