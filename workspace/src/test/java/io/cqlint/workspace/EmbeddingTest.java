package io.cqlint.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddingTest {
    @Test
    void theDocumentedExampleCompilesAndRuns(@TempDir Path folder) throws Exception {
        String page = Files.readString(Path.of("../docs/embedding.md"));
        int start = page.indexOf("```java") + "```java".length();
        Path source = Files.writeString(folder.resolve("Lint.java"), page.substring(start, page.indexOf("```", start)));
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString(),
                        "../examples/faulty")
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("queries.cql:5:72 order-by-mismatch");
        assertThat(process.waitFor()).isEqualTo(1);
    }
}
