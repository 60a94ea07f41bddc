package io.cqlint.workspace.config;

import io.cqlint.analysis.source.Location;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.files.PathPatterns;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What {@code cqlint.toml} says about a project's files. What it says about the server and the rules is in
 * {@link io.cqlint.workspace.config.Settings}.
 *
 * @param folder the project's folder, to which the patterns are relative; null if there is no configuration
 * @param placeholders by name, the text that stands for each
 * @param tableNames tables by the expression that stands for each in source code
 * @param baseline the file of known findings
 * @param requiredCoverage the percentage of queries that must be checked in full
 */
public record Configuration(
        @Nullable Path folder,
        FileSelection files,
        List<NamedSchema> schemas,
        List<Ignore> ignores,
        Map<String, String> placeholders,
        Map<String, String> tableNames,
        @Nullable Path baseline,
        long requiredCoverage) {
    public static final String FILE_NAME = "cqlint.toml";
    public static final Configuration NONE = new Configuration(
            null,
            new FileSelection(PathPatterns.NONE, PathPatterns.NONE, true, false),
            List.of(),
            List.of(),
            Map.of(),
            Map.of(),
            null,
            0);

    /** @param sources whether application code is read */
    public record FileSelection(PathPatterns include, PathPatterns exclude, boolean sources, boolean testSources) {}

    /** @param at its place in the configuration */
    public record NamedSchema(
            String name,
            PathPatterns paths,
            PathPatterns queries,
            @Nullable String keyspace,
            Location at) {}

    /**
     * Silences a rule in the matching paths, on the listed tables. An empty list does not narrow.
     *
     * @param at the rule's id in the configuration
     */
    public record Ignore(String ruleId, PathPatterns paths, List<String> tables, Location at) {}

    /** The nearest configuration file at or above a path, within its git work tree. */
    public static @Nullable Path find(Path path, FileSnapshot files) {
        for (Path folder = path; folder != null; folder = folder.getParent()) {
            Path file = folder.resolve(FILE_NAME);
            if (files.isFile(file)) {
                return file;
            }
            if (Folders.isWorkTree(folder)) {
                break;
            }
        }
        return null;
    }
}
