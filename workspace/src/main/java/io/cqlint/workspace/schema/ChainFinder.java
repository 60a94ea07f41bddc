package io.cqlint.workspace.schema;

import io.cqlint.analysis.schema.Schema;
import io.cqlint.rules.MigrationTool;
import io.cqlint.workspace.files.FileKind;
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
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sorts CQL files into chains of migrations, undo scripts and loose files, by the conventions of migration tools. */
final class ChainFinder {
    private static final String BOOTSTRAP = "bootstrap";

    final List<Chain> chains = new ArrayList<>();
    final Set<Outline> chained = new HashSet<>();
    /** Undo files and sections, whether or not their migration was found. */
    final Set<Outline> undos = new HashSet<>();

    private final FileSnapshot files;
    private final Path root;
    private final ToolSigns tools;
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
        Set<Path> stems = new HashSet<>();
        for (Outline outline : outlines) {
            Path path = outline.document.path();
            stems.add(path.resolveSibling(stem(path)));
            if (isBootstrap(path) || isLiquibase(outline)) {
                orderedAsText.add(Folders.parent(path));
            }
        }
        Migration previous = null;
        Path previousPath = null;
        for (Outline outline : outlines) {
            if (!outline.document.path().equals(previousPath)) {
                previous = file(outline, stems);
                previousPath = outline.document.path();
            } else {
                undos.add(outline); // a file's second script is its undo section
                if (previous != null) {
                    previous.undo = outline;
                }
            }
        }
        joinFlywayFolders();
        joinCqlmigrateFolders();
        for (Map.Entry<Path, List<Migration>> home : byHome.entrySet()) {
            link(home.getKey(), home.getValue());
        }
    }

    private @Nullable Migration file(Outline outline, Set<Path> stems) {
        Path path = outline.document.path();
        Path home = Folders.parent(path);
        String stem = stem(path);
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
        boolean certain = isLiquibase(outline)
                || outline.document.scripts().size() > 1
                || (name.role() != Role.NUMBERED && name.role() != Role.PLAIN);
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

    /** The version of {@code migration_007}. */
    private static MigrationName afterPrefix(String stem) {
        int at = 0;
        while (at < stem.length() && Character.isLetter(stem.charAt(at))) {
            at++;
        }
        return MigrationName.parse(
                stem.substring(at < stem.length() && "_-.".indexOf(stem.charAt(at)) >= 0 ? at + 1 : at));
    }

    /** Flyway reads a location's subfolders as one chain. Folders that repeat a version are parallel chains instead. */
    private void joinFlywayFolders() {
        Map<Path, List<Path>> homesByLocation = new LinkedHashMap<>();
        for (Map.Entry<Path, List<Migration>> home : byHome.entrySet()) {
            if (home.getValue().get(0).name.isFlyway()) {
                homesByLocation
                        .computeIfAbsent(location(home.getKey()), key -> new ArrayList<>())
                        .add(home.getKey());
            }
        }
        for (Map.Entry<Path, List<Path>> location : homesByLocation.entrySet()) {
            Map<String, Path> homeOfVersion = new HashMap<>();
            boolean parallel = false;
            for (Path home : location.getValue()) {
                for (Migration migration : byHome.getOrDefault(home, List.of())) {
                    String version = migration.exclusiveVersion();
                    parallel |= version != null && !home.equals(homeOfVersion.computeIfAbsent(version, key -> home));
                }
            }
            if (!parallel && location.getValue().size() > 1) {
                List<Migration> joined = new ArrayList<>();
                for (Path home : location.getValue()) {
                    joined.addAll(Objects.requireNonNull(byHome.remove(home)));
                    Map<String, Outline> undoFiles = Map.copyOf(undosByHome.getOrDefault(home, Map.of()));
                    undosByHome
                            .computeIfAbsent(location.getKey(), key -> new HashMap<>())
                            .putAll(undoFiles);
                }
                byHome.computeIfAbsent(location.getKey(), key -> new ArrayList<>())
                        .addAll(joined);
            }
        }
    }

    /**
     * cqlmigrate is given several folders, one of which has the bootstrap file, and runs all their files by name. Folders
     * that repeat a name or a definition are for different environments, and stay apart.
     */
    private void joinCqlmigrateFolders() {
        for (Path first : List.copyOf(byHome.keySet())) {
            List<Migration> own = byHome.get(first);
            if (own == null
                    || own.stream()
                            .noneMatch(migration ->
                                    isBootstrap(migration.document().path()))) {
                continue;
            }
            List<Path> homes = new ArrayList<>(byHome.keySet());
            homes.removeIf(home ->
                    !Folders.parent(home).equals(first) && !Folders.parent(home).equals(Folders.parent(first)));
            List<Migration> joined = new ArrayList<>();
            homes.forEach(home -> joined.addAll(byHome.getOrDefault(home, List.of())));
            if (homes.size() > 1 && canRunTogether(joined)) {
                byHome.keySet().removeAll(homes);
                byHome.computeIfAbsent(Folders.parent(first), key -> new ArrayList<>())
                        .addAll(joined);
            }
        }
    }

    private static boolean canRunTogether(List<Migration> migrations) {
        Map<Object, Path> folderOf = new HashMap<>();
        for (Migration migration : migrations) {
            Path path = migration.document().path();
            Footprint footprint = new Footprint(List.of(migration.outline), Schema.UNNAMED);
            List<Object> claims = new ArrayList<>(List.of(Folders.name(path)));
            footprint.creations.forEach(creation -> claims.add(creation.name()));
            footprint.additions.forEach(addition -> claims.add(
                    List.of(addition.table(), addition.column().name().text())));
            for (Object claim : claims) {
                if (!folderOf.computeIfAbsent(claim, key -> Folders.parent(path))
                        .equals(Folders.parent(path))) {
                    return false;
                }
            }
            if (migration.name.role() != Role.NUMBERED && migration.name.role() != Role.PLAIN) {
                return false;
            }
        }
        return true;
    }

    static boolean isBootstrap(Path path) {
        return stem(path).equalsIgnoreCase(BOOTSTRAP);
    }

    private Path location(Path home) {
        for (Path at = home; at != null && at.startsWith(root); at = at.getParent()) {
            if (MigrationName.isMigrationFolder(at)) {
                return at;
            }
        }
        return MigrationName.parse(Folders.name(home)).bare() ? Folders.parent(home) : home;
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
        }
    }

    /** False for a file whose name and text rule out that it joins a chain. */
    static boolean mayBeMigration(Document document) {
        Path folder = Folders.parent(document.path());
        return !document.isSourceCode()
                && (MigrationName.isMigrationFolder(folder)
                        || !hasSelect(document.file().text()))
                && (MigrationName.isMigrationFolder(folder)
                        || MigrationName.parse(stem(document.path())).role() != Role.PLAIN
                        || MigrationName.parse(Folders.name(folder)).role() != Role.PLAIN);
    }

    static String stem(Path path) {
        return FileKind.stem(Folders.name(path));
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
            if (content.regionMatches(true, 0, "select", 0, 6) && (before | 0x20) != 's') {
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
