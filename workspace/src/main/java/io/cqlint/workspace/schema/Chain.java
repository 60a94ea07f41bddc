package io.cqlint.workspace.schema;

import io.cqlint.workspace.project.Document;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Migrations in the order that their tool runs them.
 *
 * @param superseded a later baseline has taken its place, so it serves no query
 */
public record Chain(Path folder, List<Migration> migrations, boolean superseded) {
    boolean hasUndo() {
        for (Migration migration : migrations) {
            if (migration.undo != null) {
                return true;
            }
        }
        return false;
    }

    /** One file of a chain. */
    public static final class Migration {
        final Outline outline;
        final MigrationName name;
        /** The folder that is named after its version, if the version is not in its own name. */
        final @Nullable Path versionFolder;

        @Nullable
        Outline undo;

        Migration(Outline outline, MigrationName name, @Nullable Path versionFolder) {
            this.outline = outline;
            this.name = name;
            this.versionFolder = versionFolder;
        }

        public Document document() {
            return outline.document;
        }

        /** The version that no other migration of the chain may have, or null if it needs none of its own. */
        public @Nullable String exclusiveVersion() {
            boolean exclusive = versionFolder == null
                    && !name.dated()
                    && !name.version().isEmpty()
                    && name.role() != MigrationName.Role.BASELINE;
            return exclusive ? (name.lettered() ? "V" : "") + name.version() : null;
        }
    }
}
