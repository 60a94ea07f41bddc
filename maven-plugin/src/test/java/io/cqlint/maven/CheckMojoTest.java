package io.cqlint.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.SystemStreamLog;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckMojoTest {
    private final CheckMojo mojo = new CheckMojo();
    private final List<String> errors = new ArrayList<>();

    @TempDir
    Path folder;

    @BeforeEach
    void project() throws IOException {
        Files.writeString(folder.resolve("schema.cql"), "CREATE TABLE users (id int PRIMARY KEY, email text);");
        Files.writeString(folder.resolve("queries.cql"), "SELECT nope FROM users WHERE id = 1;");
        mojo.directory = folder.toFile();
        mojo.sarifFile = folder.resolve("target/cqlint.sarif").toFile();
        mojo.failOn = "warning";
        mojo.minLevel = "note";
        mojo.session = new DefaultRepositorySystemSession();
        mojo.setLog(new SystemStreamLog() {
            @Override
            public void error(CharSequence line) {
                errors.add(line.toString());
            }
        });
    }

    @Test
    void aFindingFailsTheBuildAndIsLoggedAndSaved() {
        assertThatThrownBy(mojo::execute)
                .isInstanceOf(MojoFailureException.class)
                .hasMessageContaining("1 finding");
        assertThat(errors.get(0)).startsWith("error[unknown-column]");
        assertThat(mojo.sarifFile).content().contains("\"uri\":\"queries.cql\"");
    }

    @Test
    void aBuildChecksAFolderOnce() throws Exception {
        mojo.failOn = "never";
        mojo.execute();
        mojo.execute();
        assertThat(errors).filteredOn(line -> line.startsWith("error[")).hasSize(1);
    }

    @Test
    void aModuleThatSkipsDoesNotSkipForTheOthers() throws Exception {
        mojo.skip = true;
        mojo.execute();
        assertThat(mojo.sarifFile).doesNotExist();
        mojo.skip = false;
        assertThatThrownBy(mojo::execute).isInstanceOf(MojoFailureException.class);
    }

    @Test
    void theConfiguredCoverageIsRequired() throws IOException {
        Files.writeString(folder.resolve("cqlint.toml"), "require-coverage = 100");
        Files.writeString(folder.resolve("queries.cql"), "SELECT id FROM ${table};");
        assertThatThrownBy(mojo::execute)
                .isInstanceOf(MojoFailureException.class)
                .hasMessageContaining("100% are required");
    }

    @Test
    void aMistakeInTheConfigurationFailsWhateverTheLevel() throws IOException {
        Files.writeString(folder.resolve("cqlint.toml"), "targte = 'scylladb'");
        mojo.failOn = "never";
        assertThatThrownBy(mojo::execute)
                .isInstanceOf(MojoExecutionException.class)
                .hasMessageContaining("cqlint.toml:1");
    }

    @Test
    void anUnknownLevelIsRefused() {
        mojo.failOn = "errors";
        assertThatThrownBy(mojo::execute).hasMessage("failOn cannot be `errors`: choose error, warning, note or never");
    }
}
