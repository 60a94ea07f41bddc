package io.cqlint.workspace.schema;

import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds a query whose session is set to one keyspace, while its schema is stated to be in another. That may be one schema
 * under two names, or two tables of one name.
 */
final class OtherKeyspace {
    private static final Pattern OF_SESSION =
            Pattern.compile("(?i)(?:\\b(?:set|use|with)_?(?:default_?)?keyspace|cluster\\.connect)"
                    + "\\(\\s*+['\"](?!system)(\\w++)['\"]\\s*+[,)]");

    private OtherKeyspace() {}

    /** @param code the file of a query that names no keyspace */
    static boolean isMeant(String code, Path queryFolder, List<ProjectSchema> serving, SampleReadme readmes) {
        if (serving.isEmpty() || !OF_SESSION.matcher(code).find()) {
            return false;
        }
        Set<String> homes = new HashSet<>();
        for (ProjectSchema schema : serving) {
            for (Table table : schema.schema().tables().all()) {
                homes.add(table.keyspace());
            }
            if (homes.remove(Schema.UNNAMED)) {
                List<String> used = readmes.keyspacesUsed(schema, queryFolder);
                if (used.isEmpty()) {
                    return false;
                }
                homes.addAll(used);
            }
        }
        // A file that has the schema's keyspace anywhere may switch to it.
        String lowered = code.toLowerCase(Locale.ROOT);
        return !homes.isEmpty() && homes.stream().noneMatch(home -> lowered.contains(home.toLowerCase(Locale.ROOT)));
    }
}
