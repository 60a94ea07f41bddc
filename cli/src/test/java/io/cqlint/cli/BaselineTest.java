package io.cqlint.cli;

import static io.cqlint.cli.Repository.FAULT;
import static io.cqlint.cli.Repository.RIDERS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaselineTest {
    @TempDir
    Path folder;

    private Repository baselined() throws IOException {
        Repository repository = new Repository(folder)
                .with("schema.cql", RIDERS)
                .with("a.cql", FAULT)
                .with("b,1%.cql", FAULT + FAULT);
        assertThat(repository.check("--write-baseline", "known.json").exit()).isEqualTo(ExitCode.CLEAN);
        return repository;
    }

    @Test
    void survivesMovesAndReformattingButNotACopy() throws IOException {
        Repository repository =
                baselined().with("a.cql", "-- moved\r\n\r\nselect NOPE /* why */\r\n  from riders where id=1");
        assertThat(repository.findings("--baseline", "known.json")).isEmpty();
        repository.with("a.cql", FAULT + FAULT + "SELECT nope FROM riders WHERE id = 2;");
        assertThat(repository.findings("--baseline", "known.json"))
                .containsExactly("a.cql:2:8 unknown-column", "a.cql:3:8 unknown-column");
    }

    @Test
    void rewritingItForOnePathKeepsTheOthers() throws IOException {
        Repository repository = baselined().with("a.cql", "");
        repository.check("a.cql", "--write-baseline", "known.json");
        assertThat(Files.readString(folder.resolve("known.json"))).doesNotContain("a.cql");
        assertThat(repository.findings("--baseline", "known.json")).isEmpty();
    }

    @Test
    void refusesOtherFilesAndFormatVersions() throws IOException {
        Repository repository = baselined().with("future.json", "{\"version\": 3}");
        assertThat(repository.check("--baseline", "future.json").err()).contains("format version 3");
        assertThat(repository.check("--write-baseline", "schema.cql").exit()).isEqualTo(ExitCode.FAILURE);
        assertThat(folder.resolve("schema.cql")).hasContent(RIDERS);
    }

    @Test
    void anIdentitySaysNothingOfAPassword() throws IOException {
        Repository repository = new Repository(folder).with("roles.cql", "CREATE ROLE app WITH PASSWORD = 'one';");
        String first = repository.check("--format", "gitlab").out();
        assertThat(first)
                .contains("plaintext-password")
                .isEqualTo(repository
                        .with("roles.cql", "CREATE ROLE app WITH PASSWORD = 'two';")
                        .check("--format", "gitlab")
                        .out());
    }

    @Test
    void gitlabTellsCopiesApartAndGithubEscapes() throws IOException {
        Repository repository = baselined();
        JsonNode issues = new ObjectMapper()
                .readTree(repository.check("--format", "gitlab").out());
        assertThat(issues.findValuesAsText("fingerprint")).hasSize(3).doesNotHaveDuplicates();
        assertThat(issues.get(2).get("location").toString())
                .isEqualTo("{\"path\":\"b,1%.cql\",\"lines\":{\"begin\":2}}");
        assertThat(repository.check("--format", "github").out())
                .hasLineCount(3)
                .contains(
                        "::error file=b%2C1%25.cql,line=2,endLine=2,col=8,endColumn=12,title=cqlint (unknown-column)::Cassandra rejects");
    }
}
