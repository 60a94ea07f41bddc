package io.cqlint.workspace.schema;

import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Reads the CQL that a sample's README tells its reader to run by hand. It may show that a schema and a query in different
 * folders do not belong together.
 */
final class SampleReadme {
    private static final Pattern USE = Pattern.compile("(?im)^(?:cqlsh[:\\w]*+>)?[ \\t]*+use[ \\t]++(\\w++)[ \\t]*+;");

    /** By folder; empty where there is none. */
    private final Map<Path, String> texts = new ConcurrentHashMap<>();

    /**
     * Whether a README above the query creates the table, and is nearer to the query than any of the serving schemas.
     */
    boolean createsTable(String table, Path queryFolder, List<ProjectSchema> serving) {
        int shared = 0;
        for (ProjectSchema schema : serving) {
            shared = Math.max(shared, schema.depthSharedWith(queryFolder));
        }
        for (Path folder = queryFolder;
                !serving.isEmpty() && folder.getNameCount() > shared;
                folder = Folders.parent(folder)) {
            if (creates(texts.computeIfAbsent(folder, SampleReadme::textIn), table)) {
                return true;
            }
        }
        return false;
    }

    /** The keyspaces of the USE statements in the READMEs that are above a schema, and not above the query. */
    List<String> keyspacesUsed(ProjectSchema schema, Path queryFolder) {
        int shared = schema.depthSharedWith(queryFolder);
        List<String> keyspaces = new ArrayList<>();
        for (Path folder = schema.group.folder; folder.getNameCount() > shared; folder = Folders.parent(folder)) {
            USE.matcher(texts.computeIfAbsent(folder, SampleReadme::textIn))
                    .results()
                    .forEach(use -> keyspaces.add(use.group(1)));
        }
        return keyspaces;
    }

    private static boolean creates(String readme, String table) {
        return !readme.isEmpty()
                && Pattern.compile("(?i)create\\s++table\\s++(?:if\\s++not\\s++exists\\s++)?(?:\\w++\\.)?"
                                + Pattern.quote(table) + "\\s*+\\(")
                        .matcher(readme)
                        .find();
    }

    private static String textIn(Path folder) {
        Path readme = folder.resolve("README.md");
        try {
            return FileSnapshot.DISK.isFile(readme) ? FileSnapshot.DISK.read(readme) : "";
        } catch (IOException e) {
            return ""; // a README that cannot be read shows nothing
        }
    }
}
