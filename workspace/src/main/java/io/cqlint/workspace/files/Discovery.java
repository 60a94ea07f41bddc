package io.cqlint.workspace.files;

import io.cqlint.workspace.config.Configuration;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Lists the files of a project that may hold CQL. Like git, it follows no link to a folder, so it cannot loop. */
public final class Discovery {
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
            "node_modules",
            "bower_components",
            "site-packages",
            "__pycache__");
    /** Under a {@code src} folder these are ordinary package names. */
    private static final Set<String> OUTPUT_OR_VENDORED =
            Set.of("target", "build", "dist", "out", "obj", "vendor", "third_party", "third-party", "venv");

    private final Configuration configuration;
    private final FileSnapshot snapshot;
    private final Map<Path, FileKind> files = new TreeMap<>();
    private final Map<Path, IOException> unreadable = new TreeMap<>();
    private final Set<Path> configuredFolders = new TreeSet<>();
    private final Set<Path> entered = new HashSet<>();

    private record Pending(Path folder, String relative, GitIgnores ignores) {}

    public Discovery(Configuration configuration, FileSnapshot snapshot) {
        this.configuration = configuration;
        this.snapshot = snapshot;
    }

    /** In path order. */
    public Map<Path, FileKind> files() {
        return files;
    }

    public Map<Path, IOException> unreadableFolders() {
        return unreadable;
    }

    /** The folders that hold a configuration file. */
    public Set<Path> configuredFolders() {
        return configuredFolders;
    }

    /** Adds a file that the user named, whatever its name and whatever is ignored. */
    public void addFile(Path file) {
        files.put(file, FileKind.of(Folders.name(file)) == FileKind.SOURCE ? FileKind.SOURCE : FileKind.DECLARED_CQL);
    }

    /** Adds what is in a folder. A folder that is itself ignored, or holds tests, is still searched when it is named. */
    public void addFolder(Path start) {
        if (entered.contains(start)) {
            return;
        }
        Deque<Pending> pending = new ArrayDeque<>();
        pending.push(new Pending(start, "", GitIgnores.above(start, snapshot)));
        while (!pending.isEmpty()) {
            Pending next = pending.pop();
            try {
                list(next, pending);
            } catch (IOException e) {
                unreadable.put(next.folder(), e);
            } catch (DirectoryIteratorException e) {
                unreadable.put(next.folder(), new IOException(e.getMessage(), e));
            }
        }
    }

    private void list(Pending at, Deque<Pending> pending) throws IOException {
        if (!FileKind.isTestFolder(at.relative())) {
            entered.add(at.folder());
        }
        GitIgnores ignores = at.ignores().entering(at.folder(), snapshot);
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(at.folder())) {
            for (Path entry : entries) {
                String name = Folders.name(entry);
                BasicFileAttributes attributes = attributes(entry);
                if (attributes == null) {
                    continue;
                }
                if (attributes.isDirectory()) {
                    if (!isSkipped(entry, name, at.relative()) && !ignores.ignores(entry, true)) {
                        pending.push(new Pending(entry, at.relative() + name + "/", ignores));
                    }
                } else if (attributes.isRegularFile() || Files.isRegularFile(entry)) {
                    consider(entry, at.relative() + name, ignores);
                }
            }
        }
        for (Path unsaved : snapshot.buffers().keySet()) {
            if (at.folder().equals(unsaved.getParent())) {
                consider(unsaved, at.relative() + Folders.name(unsaved), ignores);
            }
        }
    }

    /** Null if the entry has gone since it was listed. */
    private static @Nullable BasicFileAttributes attributes(Path entry) throws IOException {
        try {
            return Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        } catch (java.nio.file.NoSuchFileException e) {
            return null;
        }
    }

    private boolean isSkipped(Path folder, String name, String above) {
        boolean generated = NEVER_OURS.contains(name)
                || (OUTPUT_OR_VENDORED.contains(name) && !above.startsWith("src/") && !above.contains("/src/"))
                || (name.equals("target") && Files.exists(folder.resolveSibling("pom.xml")))
                || (name.equals("bin")
                        && (Files.exists(folder.resolveSibling("obj"))
                                || Files.exists(folder.resolveSibling(".classpath"))));
        return (generated && !configuration.files().include().spells(name))
                || Boolean.TRUE.equals(configuration.files().exclude().verdict(folder, true));
    }

    private void consider(Path file, String relative, GitIgnores ignores) {
        String name = Folders.name(file);
        if (name.equals(Configuration.FILE_NAME) && !ignores.ignores(file, false)) {
            configuredFolders.add(Folders.parent(file));
        }
        PathPatterns include = configuration.files().include();
        FileKind kind = FileKind.of(relative);
        int dot = name.lastIndexOf('.');
        if ((kind == null || kind == FileKind.MAYBE_CQL) && dot > 0 && include.spells(name.substring(dot))) {
            kind = FileKind.DECLARED_CQL;
        }
        boolean wanted = kind != null
                && !name.startsWith("._") // what macOS leaves beside each file of an archive
                && (include.isEmpty() || include.matches(file))
                && (kind != FileKind.SOURCE
                        || (configuration.files().sources()
                                && (configuration.files().testSources() || !FileKind.isTest(relative))))
                && !configuration.files().exclude().matches(file)
                && !ignores.ignores(file, false);
        if (kind != null && wanted) {
            files.putIfAbsent(file, kind);
        }
    }
}
