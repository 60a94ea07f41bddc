package io.cqlint.conformance.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.cqlint.audit.live.Login;
import io.cqlint.cli.ExitCode;
import io.cqlint.conformance.server.CassandraNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One run of {@code cqlint audit} through the launcher, so that the driver runs from the shaded jar. */
record AuditProcess(int exit, String out, String err) {
    private static final Path LAUNCHER = Path.of("../cqlint").toAbsolutePath().normalize();

    static {
        // A first run may build the jar, and say so on standard error.
        try {
            new ProcessBuilder(LAUNCHER.toString(), "--version")
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .onExit()
                    .join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** @param arguments separated by spaces; {@code password} may be empty */
    static AuditProcess run(Path folder, String password, String arguments) throws IOException {
        return run(folder, Map.of(Login.PASSWORD_VARIABLE, password), arguments);
    }

    static AuditProcess run(Path folder, Map<String, String> environment, String arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(LAUNCHER.toString(), "audit", "--format", "json", "--fail-on", "never"));
        command.addAll(List.of(arguments.split(" ", -1)));
        Path err = Files.createTempFile(folder, "stderr", ".log");
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectError(err.toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new AuditProcess(process.onExit().join().exitValue(), out, Files.readString(err));
    }

    static String host(CassandraNode node) {
        return "--host " + CassandraNode.HOST + ":" + node.port();
    }

    /** The report of a run that succeeded in silence. */
    JsonNode report() throws IOException {
        assertThat(err).isEmpty();
        assertThat(exit).isEqualTo(ExitCode.CLEAN);
        return new ObjectMapper().readTree(out);
    }

    JsonNode table(String name) throws IOException {
        return report().get("tables")
                .valueStream()
                .filter(table -> table.get("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The one line of a run that failed. */
    String complaint() {
        assertThat(out).isEmpty();
        assertThat(exit).isEqualTo(ExitCode.FAILURE);
        assertThat(err).hasLineCount(1).doesNotContain("Exception", "internal error");
        return err.strip();
    }
}
