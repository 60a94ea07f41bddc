package io.cqlint.cli.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThirdPartyNoticesTest {
    private static final String LIST = """
            [Widgets]
            artifacts = ["widgets"]
            copyright = ["Copyright 2020 The Widget Authors"]
            licence = "MIT"
            source = "https://example.org/widgets"
            """;

    @TempDir
    Path repository;

    @Test
    void aLibraryGetsItsCopyrightItsLicenceAndItsOwnNotices() throws IOException {
        assertThat(ThirdPartyNotices.text(LIST, List.of(jar("widgets"))))
                .containsSubsequence(
                        "Copyright 2020 The Widget Authors",
                        "In: widgets 1.2",
                        "Permission is hereby granted",
                        "META-INF/NOTICE.md in widgets 1.2",
                        "the text of META-INF/NOTICE.md")
                .doesNotContain("License.class");
    }

    @Test
    void aLibraryThatIsNotBundledIsNotNamed() throws IOException {
        assertThat(ThirdPartyNotices.text(LIST, List.of())).doesNotContain("Widget", "MIT");
    }

    @Test
    void aLibraryWithoutACopyrightOrALicenceTextStopsTheBuild() throws IOException {
        List<Path> widgets = List.of(jar("widgets"));
        assertThatThrownBy(() -> ThirdPartyNotices.text(LIST, List.of(jar("widgets-extra"))))
                .hasMessageContaining("[widgets-extra]");
        assertThatThrownBy(() -> ThirdPartyNotices.text(LIST.replaceAll("copyright.*", ""), widgets))
                .hasMessageContaining("needs a copyright");
        assertThatThrownBy(() -> ThirdPartyNotices.text(LIST.replace("MIT", "Homemade"), widgets))
                .hasMessageContaining("no text");
    }

    private Path jar(String artifact) throws IOException {
        Path file =
                Files.createDirectories(repository.resolve(artifact + "/1.2")).resolve(artifact + "-1.2.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (String name : List.of("META-INF/NOTICE.md", "org/License.class")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(("the text of " + name).getBytes(StandardCharsets.UTF_8));
            }
        }
        return file;
    }
}
