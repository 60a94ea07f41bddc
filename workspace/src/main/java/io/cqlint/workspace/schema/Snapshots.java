package io.cqlint.workspace.schema;

import io.cqlint.analysis.schema.Table;
import io.cqlint.workspace.files.Folders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Pairs each chain with the full schema file beside it, if the two describe one schema. */
final class Snapshots {
    private Snapshots() {}

    static void pair(List<ProjectSchema> schemas) {
        Map<Path, List<ProjectSchema>> filesByFolder = new HashMap<>();
        for (ProjectSchema schema : schemas) {
            if (!schema.hasChain() && !schema.isFromCode() && !schema.isVariant() && !isNumbered(schema)) {
                // `parent/*` is the key under which a chain in a sibling folder finds it.
                for (Path folder : List.of(
                        schema.group.folder, Folders.parent(schema.group.folder).resolve("*"))) {
                    filesByFolder
                            .computeIfAbsent(folder, key -> new ArrayList<>())
                            .add(schema);
                }
            }
        }
        Map<ProjectSchema, List<ProjectSchema>> chainsOfFile = new LinkedHashMap<>();
        for (ProjectSchema chain : schemas) {
            Unit unit = chain.chainUnit();
            if (unit == null || chain.isVariant()) {
                continue;
            }
            Path parent = Folders.parent(unit.folder);
            for (Path folder : List.of(unit.folder, parent, parent.resolve("*"), Folders.parent(parent))) {
                List<ProjectSchema> matches = new ArrayList<>(filesByFolder.getOrDefault(folder, List.of()));
                matches.removeIf(file -> !describeOneSchema(chain, unit, file));
                if (matches.size() == 1) {
                    chainsOfFile
                            .computeIfAbsent(matches.get(0), key -> new ArrayList<>())
                            .add(chain);
                }
                if (!matches.isEmpty()) {
                    break;
                }
            }
        }
        for (Map.Entry<ProjectSchema, List<ProjectSchema>> file : chainsOfFile.entrySet()) {
            if (file.getValue().size() == 1) {
                file.getKey().otherView = file.getValue().get(0);
                file.getValue().get(0).otherView = file.getKey();
            }
        }
    }

    /** A lone numbered file is the start of a chain of its own. */
    private static boolean isNumbered(ProjectSchema schema) {
        return MigrationName.of(schema.documents().get(0).path()).role() != MigrationName.Role.PLAIN;
    }

    /** Most tables of the file must be known to the chain, and most of the chain's must be in the file. */
    private static boolean describeOneSchema(ProjectSchema chain, Unit unit, ProjectSchema file) {
        if (!chain.group.fileSet.is(file.group.fileSet) || chain.group.test || file.group.test) {
            return false;
        }
        List<Table> tables = file.schema().tables().all();
        int shared = 0;
        for (Table table : tables) {
            shared += unit.footprint.created.has(ObjectName.of(table)) ? 1 : 0;
        }
        return shared > 0
                && 2 * shared >= tables.size()
                && 2 * shared >= chain.schema().tables().all().size();
    }
}
