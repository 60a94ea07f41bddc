package io.cqlint.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A project written as one text. {@code -- file: NAME} starts a file, {@code -- target: ID} sets the target, and text
 * before any file line is {@code test.cql}. What stands before {@link #CHANGE} is the base revision; after it,
 * {@code -- file: NAME} replaces a file and {@code -- deleted: NAME} removes one.
 */
public record ProjectText(
        Map<String, String> files, @Nullable String target, Map<String, String> baseFiles) {
    public static final String CHANGE = "-- A pull request then has:";
    public static final LocalDate TODAY = LocalDate.of(2027, 1, 1);

    public static ProjectText of(String text) {
        Map<String, String> files = new LinkedHashMap<>();
        Map<String, String> baseFiles = new LinkedHashMap<>();
        String target = null;
        String name = "test.cql";
        for (String line : text.lines().toList()) {
            if (line.startsWith("-- file: ")) {
                name = line.substring("-- file: ".length());
                if (!baseFiles.isEmpty()) {
                    files.remove(name);
                }
                continue;
            }
            if (line.equals(CHANGE)) {
                baseFiles.putAll(files);
                continue;
            }
            if (line.startsWith("-- deleted: ")) {
                files.remove(line.substring("-- deleted: ".length()));
                continue;
            }
            if (line.startsWith("-- target: ")) {
                target = line.substring("-- target: ".length());
            }
            files.merge(name, line + "\n", String::concat);
        }
        return new ProjectText(files, target, baseFiles);
    }

    /** The cases in a folder and below it, relative to it. */
    public static List<Path> casesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(folder::relativize)
                    .sorted()
                    .toList();
        }
    }
}
