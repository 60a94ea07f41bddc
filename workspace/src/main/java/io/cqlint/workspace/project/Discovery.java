package io.cqlint.workspace.project;

import io.cqlint.analysis.work.Workers;
import io.cqlint.workspace.config.Configuration;
import io.cqlint.workspace.files.DependencyLists;
import io.cqlint.workspace.files.FileKind;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.files.GitIgnores;
import io.cqlint.workspace.files.GitIndex;
import io.cqlint.workspace.files.PathPatterns;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import org.jspecify.annotations.Nullable;

/** Lists the files of a project that may hold CQL. Like git, it follows no link to a folder, so it cannot loop. */
final class Discovery {
    private static final Set<String> NEVER_OURS = Set.of(
            ".git",
            ".hg",
            ".svn",
            ".idea",
            ".gradle",
            ".m2",
            ".venv",
            ".tox",
            ".terraform",
            ".next",
            ".cache",
            "Godeps",
            "node_modules",
            "bower_components",
            "site-packages",
            "__pycache__");
    /** Under a {@code src} folder these are ordinary package names. */
    private static final Set<String> VENDORED = Set.of("vendor", "third_party", "third-party", "venv");
    /** So are these, and also wherever no build would write, as in {@code adapter/out}. */
    private static final Set<String> OUTPUT = Set.of("target", "build", "dist", "out", "obj");

    private static final String EXCLUDED = Configuration.FILE_NAME + " leaves it out";
    private static final String IGNORED = "git ignores it";
    private static final String GENERATED = "it is built, vendored or a tool's own";

    /** Fewer folders are listed sooner than a thread starts. */
    private static final int WORTH_THREADS = 16;

    private final Configuration configuration;
    private final FileSnapshot snapshot;
    private final Queue<ListedFile> inFolders = new ConcurrentLinkedQueue<>();
    private final List<ListedFile> named = new ArrayList<>();
    private final Map<Path, IOException> unreadable = new ConcurrentSkipListMap<>();
    private final Set<Path> configuredFolders = new ConcurrentSkipListSet<>();
    private final Set<Path> entered = ConcurrentHashMap.newKeySet();
    private final Map<Path, String> passedOver = new ConcurrentHashMap<>();
    private final Set<Path> nestedWorkTrees = new ConcurrentSkipListSet<>();
    private final Set<Path> guides = new ConcurrentSkipListSet<>();
    private final Set<Path> dependencyLists = ConcurrentHashMap.newKeySet();
    private final Map<Path, GitIndex> indexes = new HashMap<>();

    /**
     * @param index null outside a work tree
     * @param ignored git ignores the folder, so only its tracked files count
     */
    private record Pending(
            Path folder,
            String relative,
            boolean inTests,
            GitIgnores ignores,
            @Nullable GitIndex index,
            boolean ignored) {
        boolean hides(Path file, GitIgnores within) {
            return (ignored || within.ignores(file, false)) && (index == null || !index.tracks(file));
        }
    }

    public Discovery(Configuration configuration, FileSnapshot snapshot) {
        this.configuration = configuration;
        this.snapshot = snapshot;
    }

    /** In path order, each once. A file that was named has the kind that this gives it. */
    List<ListedFile> files() {
        List<ListedFile> all = new ArrayList<>(named);
        all.addAll(inFolders);
        all.sort((one, other) -> one.path().compareTo(other.path()));
        List<ListedFile> distinct = new ArrayList<>(all.size());
        Path previous = null;
        for (ListedFile file : all) {
            if (!file.path().equals(previous)) {
                distinct.add(file);
            }
            previous = file.path();
        }
        return distinct;
    }

    public Map<Path, IOException> unreadableFolders() {
        return unreadable;
    }

    /** The files that might hold CQL, and the folders, that were left out, each with the reason. */
    public Map<Path, String> passedOver() {
        return passedOver;
    }

    /** The Markdown files that are the project's own, and were not asked for. */
    List<Path> guides() {
        return List.copyOf(guides);
    }

    /** They hold no CQL, but show which server and which migration tool the project has. */
    Set<Path> dependencyLists() {
        return dependencyLists;
    }

    /** The git work trees under a folder that is itself in none. Each is a project of its own. */
    public Set<Path> nestedWorkTrees() {
        return nestedWorkTrees;
    }

    /** The folders that hold a configuration file. */
    public Set<Path> configuredFolders() {
        return configuredFolders;
    }

    /** Adds a file that the user named, whatever its name and whatever is ignored. */
    public void addFile(Path file) {
        FileKind kind = FileKind.of(Folders.name(file));
        boolean code = kind == FileKind.SOURCE || kind == FileKind.OTHER_LANGUAGE;
        named.add(new ListedFile(
                file,
                kind != null && code ? kind : FileKind.declared(Folders.name(file)),
                file.toFile().length()));
    }

    /** Adds what is in a folder. A folder that is itself ignored, or holds tests, is still searched when it is named. */
    public void addFolder(Path start) {
        if (entered.contains(start)) {
            return;
        }
        Path top = Folders.workTree(start);
        GitIndex index = top == null ? null : indexes.computeIfAbsent(top, GitIndex::new);
        List<Pending> level = List.of(new Pending(start, "", false, GitIgnores.above(start, snapshot), index, false));
        while (!level.isEmpty()) {
            List<Pending> deeper = new ArrayList<>();
            Workers.map(level, level.size() > WORTH_THREADS, this::list).forEach(deeper::addAll);
            level = deeper;
        }
    }

    /** Returns the folders in it that are to be listed. */
    private List<Pending> list(Pending at) {
        List<Pending> within = new ArrayList<>();
        try {
            list(at, within);
        } catch (IOException e) {
            unreadable.put(at.folder(), e);
        } catch (DirectoryIteratorException e) {
            unreadable.put(at.folder(), new IOException(e.getMessage(), e));
        }
        return within;
    }

    private void list(Pending at, List<Pending> pending) throws IOException {
        if (!at.inTests()) {
            entered.add(at.folder());
        }
        GitIgnores ignores = at.ignores().entering(at.folder(), snapshot);
        for (Path gone : snapshot.goneFrom(at.folder())) {
            if (snapshot.isFile(gone)) {
                consider(gone, 0, at, ignores);
            } else {
                enter(gone, at, ignores, pending);
            }
        }
        if (snapshot.goneFrom(Folders.parent(at.folder())).contains(at.folder())) {
            return;
        }
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(at.folder())) {
            for (Path entry : entries) {

                BasicFileAttributes attributes = attributes(entry);
                if (attributes == null || snapshot.cameLater(entry)) {
                    continue;
                }
                if (attributes.isDirectory()) {
                    enter(entry, at, ignores, pending);
                } else if (attributes.isRegularFile()) {
                    consider(entry, attributes.size(), at, ignores);
                } else if (Files.isRegularFile(entry)) {
                    consider(entry, entry.toFile().length(), at, ignores);
                } else if (Files.isDirectory(entry)) {
                    passedOver.put(entry, "it is a link to a folder");
                }
            }
        }
        for (Path unsaved : snapshot.buffers().keySet()) {
            if (at.folder().equals(unsaved.getParent())) {
                consider(unsaved, 0, at, ignores);
            }
        }
    }

    private void enter(Path folder, Pending above, GitIgnores ignores, List<Pending> pending) {
        String name = Folders.name(folder);
        GitIndex index = above.index();
        boolean ignored = above.ignored() || ignores.ignores(folder, true);
        boolean included = configuration.files().include().spells(name);
        if (Boolean.TRUE.equals(configuration.files().exclude().verdict(folder, true))) {
            passedOver.put(folder, EXCLUDED);
        } else if (!included && NEVER_OURS.contains(name)) {
            if (!name.equals(".git")) {
                passedOver.put(folder, GENERATED);
            }
        } else if (!included && isOutput(folder, name, above.relative())) {
            passedOver.put(folder, GENERATED);
        } else if (!included && Folders.isWorkTree(folder)) {
            if (index == null) {
                nestedWorkTrees.add(folder);
            } else {
                passedOver.put(folder, "it is in another git work tree");
            }
        } else if (ignored && (index == null || !index.tracksAnyIn(folder))) {
            passedOver.put(folder, IGNORED);
        } else {
            String relative = above.relative() + name + "/";
            boolean inTests = above.inTests()
                    || FileKind.isTestFolder(Folders.name(above.folder()).equals("src") ? relative : name);
            pending.add(new Pending(folder, relative, inTests, ignores, index, ignored));
        }
    }

    /** Null if the entry has gone since it was listed. */
    private static @Nullable BasicFileAttributes attributes(Path entry) throws IOException {
        try {
            return Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    private boolean isOutput(Path folder, String name, String above) {
        boolean byName =
                VENDORED.contains(name) || (OUTPUT.contains(name) && (above.isEmpty() || isBesideBuild(folder)));
        return (byName && !above.startsWith("src/") && !above.contains("/src/"))
                || (name.equals("target") && Files.exists(folder.resolveSibling("pom.xml")))
                || (name.equals("bin")
                        && (Files.exists(folder.resolveSibling("obj"))
                                || Files.exists(folder.resolveSibling(".classpath"))));
    }

    private boolean isBesideBuild(Path folder) {
        return snapshot.entriesOf(Folders.parent(folder)).stream()
                .anyMatch(entry -> DependencyLists.isOne(Folders.lowerCaseName(entry)));
    }

    private void consider(Path file, long bytes, Pending at, GitIgnores ignores) {
        String name = Folders.name(file);
        if (name.equals(Configuration.FILE_NAME) && !at.hides(file, ignores)) {
            configuredFolders.add(Folders.parent(file));
        }
        PathPatterns include = configuration.files().include();
        FileKind kind = FileKind.of(at.relative(), name);
        int dot = name.lastIndexOf('.');
        if ((kind == null || kind == FileKind.MAYBE_CQL || kind == FileKind.OTHER_LANGUAGE)
                && dot > 0
                && include.spells(name.substring(dot))) {
            kind = FileKind.declared(name);
        }
        if (kind == null
                && FileKind.isMarkdown(name)
                && !at.inTests()
                && !configuration.files().exclude().matches(file)
                && !at.hides(file, ignores)) {
            guides.add(file);
        }
        if (kind == null && DependencyLists.isOne(name.toLowerCase(Locale.ROOT))) {
            dependencyLists.add(file);
        }
        // macOS leaves a `._` file beside each file of an archive.
        if (kind == null || name.startsWith("._")) {
            return;
        }
        boolean code = kind == FileKind.SOURCE || kind == FileKind.OTHER_LANGUAGE;
        if ((!include.isEmpty() && !include.matches(file))
                || configuration.files().exclude().matches(file)
                || (code && !configuration.files().sources())) {
            passedOver.put(file, EXCLUDED);
        } else if ((code || kind == FileKind.DEPLOYMENT)
                && !configuration.files().testSources()
                && (at.inTests() || FileKind.isNamedAsTest(at.relative(), name))) {
            passedOver.put(file, "it is test code");
        } else if (at.hides(file, ignores)) {
            passedOver.put(file, IGNORED);
        } else {
            inFolders.add(new ListedFile(file, kind, bytes));
        }
    }
}
