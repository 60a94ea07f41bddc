package io.cqlint.workspace.schema;

import io.cqlint.rules.MigrationTool;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.files.Liquibase;
import io.cqlint.workspace.project.Document;
import io.cqlint.workspace.project.Project;
import io.cqlint.workspace.schema.Chain.Migration;
import io.cqlint.workspace.schema.MigrationName.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sorts CQL files into chains of migrations, undo scripts and loose files, by the conventions of migration tools. */
final class ChainFinder {

    final List<Chain> chains = new ArrayList<>();
    /** The migrations of the chains, and the scripts that undo them. */
    final Set<Outline> chained = new HashSet<>();
    /** Undo files and sections, whether or not their migration was found. */
    final Set<Outline> undos = new HashSet<>();

    private final FileSnapshot files;
    private final Path root;
    private final ToolSigns tools;
    /** A migration's home is the folder of its chain: its own, or the one above a version folder or {@code up}. */
    private final Map<Path, List<Migration>> byHome = new LinkedHashMap<>();

    private final Map<Path, Map<String, Outline>> undosByHome = new HashMap<>();
    private final Set<Path> orderedAsText = new HashSet<>();

    ChainFinder(List<Outline> all, Project project) {
        this.files = project.request().files();
        this.root = project.root();
        this.tools = new ToolSigns(project);
        for (Chain chain : Changelogs.chains(all, project)) {
            add(chain);
        }
        List<Outline> outlines = new ArrayList<>(all);
        outlines.removeAll(chained);
        ChangelogCopies copies = new ChangelogCopies(outlines);
        outlines.removeIf(outline -> outline.document.scripts().size() == 1 && copies.include(outline));
        Set<Path> stems = new HashSet<>();
        for (Outline outline : outlines) {
            Path path = outline.document.path();
            stems.add(path.resolveSibling(MigrationName.stem(path)));
            if (MigrationName.isBootstrap(path) || isLiquibase(outline)) {
                orderedAsText.add(Folders.parent(path));
            }
        }
        Migration previous = null;
        Path previousPath = null;
        for (Outline outline : outlines) {
            if (!outline.document.path().equals(previousPath)) {
                previous = classify(outline, stems);
                previousPath = outline.document.path();
            } else {
                undos.add(outline); // a file's second script is its undo section
                if (previous != null) {
                    previous.undo = outline;
                }
            }
        }
        FolderJoins joins = new FolderJoins(root, byHome, undosByHome);
        joins.joinFlywayFolders();
        joins.joinCqlmigrateFolders();
        for (Map.Entry<Path, List<Migration>> home : byHome.entrySet()) {
            link(home.getKey(), home.getValue());
        }
    }

    /** Records a file as a migration or an undo script of its home. Null unless it is a migration. */
    private @Nullable Migration classify(Outline outline, Set<Path> stems) {
        Path path = outline.document.path();
        Path home = Folders.parent(path);
        String stem = MigrationName.stem(path);
        MigrationName name = MigrationName.parse(stem);
        boolean undo = name.role() == Role.UNDO
                || MigrationName.isUndoWord(stem.toLowerCase(Locale.ROOT))
                || undoesSibling(path, stem, stems);
        String folderName = Folders.lowerCaseName(home);
        if (!home.equals(root) && (folderName.equals("up") || MigrationName.isUndoWord(folderName))) {
            undo |= !folderName.equals("up");
            home = Folders.parent(home);
        }
        MigrationName folder = MigrationName.parse(Folders.name(home));
        Path versionFolder = null;
        boolean namedAsVersion = folder.role() == Role.NUMBERED
                && (folder.bare()
                        || undo
                        || stem.equals("up")
                        || MigrationName.isMigrationFolder(Folders.parent(home)));
        if (namedAsVersion && !home.equals(root) && !name.isFlyway()) {
            versionFolder = home;
            home = Folders.parent(home);
            name = folder;
        } else if (name.role() == Role.PLAIN && MigrationName.isMigrationFolder(home)) {
            name = afterPrefix(stem);
        }
        if (undo) {
            undos.add(outline);
            undosByHome.computeIfAbsent(home, key -> new HashMap<>()).put(name.version(), outline);
            return null;
        }
        boolean certain = isLiquibase(outline) || outline.document.scripts().size() > 1 || name.isCertain();
        boolean likely = name.role() == Role.NUMBERED || orderedAsText.contains(home);
        if (!certain && !(likely && (MigrationName.isMigrationFolder(home) || !hasSelect(outline.script.text())))) {
            return null;
        }
        Migration migration =
                new Migration(outline, certain && !name.isFlyway() ? name.as(Role.UP) : name, versionFolder);
        byHome.computeIfAbsent(home, key -> new ArrayList<>()).add(migration);
        return migration;
    }

    /** {@code 3_scale_down} undoes nothing, unless {@code 3_scale_up} or {@code 3_scale} is beside it. */
    private static boolean undoesSibling(Path path, String stem, Set<Path> stems) {
        int cut = Math.max(stem.lastIndexOf('.'), Math.max(stem.lastIndexOf('_'), stem.lastIndexOf('-')));
        return cut > 0
                && MigrationName.isUndoWord(stem.substring(cut + 1).toLowerCase(Locale.ROOT))
                && (stems.contains(path.resolveSibling(stem.substring(0, cut)))
                        || stems.contains(path.resolveSibling(stem.substring(0, cut + 1) + "up")));
    }

    /** Reads the version of a name such as {@code migration_007}, which has a word before it. */
    private static MigrationName afterPrefix(String stem) {
        int at = 0;
        while (at < stem.length() && Character.isLetter(stem.charAt(at))) {
            at++;
        }
        return MigrationName.parse(
                stem.substring(at < stem.length() && "_-.".indexOf(stem.charAt(at)) >= 0 ? at + 1 : at));
    }

    private void link(Path home, List<Migration> migrations) {
        Map<String, Outline> undoFiles = undosByHome.getOrDefault(home, new HashMap<>());
        for (Migration migration : migrations) {
            if (migration.undo == null && !migration.name.version().isEmpty()) {
                migration.undo = undoFiles.remove(migration.name.version());
            }
        }
        MigrationTool tool = tools.of(home, migrations);
        if (tool == MigrationTool.CASSANDRA_MIGRATION) {
            migrations.forEach(migration -> migration.name = migration.name.withFirstNumberOnly());
        }
        for (Chain chain : new ChainOrder(home, tool, files).chains(migrations)) {
            add(chain);
        }
    }

    private void add(Chain chain) {
        chains.add(chain);
        for (Migration migration : chain.migrations()) {
            chained.add(migration.outline);
            if (migration.undo != null) {
                chained.add(migration.undo);
            }
        }
    }

    /** False for a file whose name and text rule out that it joins a chain. */
    static boolean mayBeMigration(Document document) {
        Path folder = Folders.parent(document.path());
        if (document.isSourceCode()) {
            return false;
        }
        boolean versioned = MigrationName.of(document.path()).role() != Role.PLAIN
                || MigrationName.parse(Folders.name(folder)).role() != Role.PLAIN;
        return MigrationName.isMigrationFolder(folder)
                || (versioned && !hasSelect(document.file().text()));
    }

    private static boolean isLiquibase(Outline outline) {
        return Liquibase.isChangelog(outline.script.text());
    }

    /** Lessons and query files are numbered too, but a migration has no use for a SELECT outside a view. */
    private static boolean hasSelect(String text) {
        char before = ';';
        for (int line = 0; line < text.length(); ) {
            int end = text.indexOf('\n', line) < 0 ? text.length() : text.indexOf('\n', line);
            String content = text.substring(line, end).strip();
            // A view's SELECT follows a line that ends with AS.
            if (content.regionMatches(true, 0, "select", 0, "select".length()) && before != 's' && before != 'S') {
                return true;
            }
            before = content.isEmpty()
                    ? before
                    : content.startsWith("--") || content.startsWith("//") ? ';' : content.charAt(content.length() - 1);
            line = end + 1;
        }
        return false;
    }
}
