package io.cqlint.workspace.schema;

import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.project.Document;
import io.cqlint.workspace.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Tells the chains that gocqlx's migration tool runs. */
final class Gocqlx {
    private static final class Patterns {
        static final Pattern IMPORT = Pattern.compile("scylladb/gocqlx(?:/v\\d++)?/migrate\"");
        static final Pattern CALLBACK = Pattern.compile("(?m)^-- *+CALL ++[^;\\n]++;");

        /** Up to 3.0.3, a comment goes to the server with its statement. */
        static final Pattern EARLY_VERSION =
                Pattern.compile("scylladb/gocqlx(?:/v[23])?\\s++v(?:[012]\\.|3\\.0\\.[0-3]\\b)");
    }

    private Gocqlx() {}

    /** Whether gocqlx runs the chain, in a version that skips a statement after a {@code --} comment. */
    static boolean skipsCommentedStatements(Chain chain, Project project) {
        boolean hasCallback = false;
        for (Chain.Migration migration : chain.migrations()) {
            Document document = migration.document();
            if (migration.name.role() != MigrationName.Role.NUMBERED
                    || !Folders.name(document.path()).endsWith(".cql")) {
                return false;
            }
            String text = document.file().text();
            hasCallback |=
                    text.contains("CALL") && Patterns.CALLBACK.matcher(text).find();
        }
        FileSnapshot files = project.request().files();
        for (Path folder = chain.folder();
                folder != null && folder.startsWith(project.root());
                folder = folder.getParent()) {
            if (files.isFile(folder.resolve("go.mod"))) {
                Path module = folder;
                boolean imported = project.sources().importing("gocqlx", Patterns.IMPORT).stream()
                        .anyMatch(file -> file.startsWith(module));
                return (hasCallback || imported) && !asksForEarlyVersion(module.resolve("go.mod"), files);
            }
        }
        return hasCallback;
    }

    private static boolean asksForEarlyVersion(Path manifest, FileSnapshot files) {
        try {
            return Patterns.EARLY_VERSION.matcher(files.read(manifest)).find();
        } catch (IOException e) {
            return false; // the version is not known, as when there is no go.mod
        }
    }
}
