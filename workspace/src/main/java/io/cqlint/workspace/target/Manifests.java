package io.cqlint.workspace.target;

import io.cqlint.analysis.target.ServerSigns;
import io.cqlint.analysis.target.Target;
import io.cqlint.workspace.files.DependencyLists;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** Finds signs in the lists of dependencies, the Compose files and the notes near a project's CQL. */
final class Manifests {
    private static final String IMAGE = "image:";
    private static final int MAX_BYTES = 1 << 20;
    /** A longer text file is data. */
    private static final int MAX_NOTE_BYTES = 1 << 16;

    private final Path root;
    private final FileSnapshot files;
    private final Signs signs;

    Manifests(Path root, FileSnapshot files, Signs signs) {
        this.root = root;
        this.files = files;
        this.signs = signs;
    }

    /** Looks in each folder from the root down to a file with CQL, and for Compose files also directly below the root. */
    void read(Collection<Path> withCql) {
        Set<Path> folders = new TreeSet<>();
        for (Path file : withCql) {
            Path folder = file.getParent();
            while (folder != null && folder.startsWith(root) && folders.add(folder)) {
                folder = folder.getParent();
            }
        }
        for (Path folder : folders) {
            for (Path entry : FileSnapshot.DISK.entriesOf(folder)) {
                read(entry, true);
                if (folder.equals(root)
                        && !folders.contains(entry)
                        && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    for (Path below : FileSnapshot.DISK.entriesOf(entry)) {
                        read(below, false);
                    }
                }
            }
        }
    }

    private void read(Path file, boolean aboveCql) {
        String name = Folders.lowerCaseName(file);
        if (name.contains("compose") && (name.endsWith(".yml") || name.endsWith(".yaml"))) {
            readImages(file);
        } else if (aboveCql && DependencyLists.isOne(name)) {
            for (Target target : ServerSigns.inDependencies(text(file), name.equals("go.mod"))) {
                signs.add(target, Signs.Kind.DEPENDENCY, "a dependency in " + Folders.relative(root, file));
            }
        } else if (aboveCql && isNote(name) && file.toFile().length() <= MAX_NOTE_BYTES) {
            for (Target target : ServerSigns.withToolsIn(text(file))) {
                signs.add(target, Signs.Kind.TOOL, "its tools in " + Folders.relative(root, file));
            }
        }
    }

    private static boolean isNote(String name) {
        return name.startsWith("readme") || name.endsWith(".txt") || name.endsWith(".sh");
    }

    /** Goes by lines, since a template or an anchor that a YAML parser would refuse does not spoil the sign. */
    private void readImages(Path file) {
        for (String line : text(file).split("\n", -1)) {
            String entry = line.strip();
            if (entry.startsWith(IMAGE)) {
                String image = entry.substring(IMAGE.length())
                        .strip()
                        .replace("\"", "")
                        .replace("'", "")
                        .split(" ", 2)[0];
                Target target = ServerSigns.ofImage(image);
                if (target != null) {
                    signs.add(target, Signs.Kind.IMAGE, "an image in " + Folders.relative(root, file));
                }
            }
        }
    }

    /** The file's text in lower case; empty if it is too large or cannot be read. */
    private String text(Path file) {
        try {
            return Files.isRegularFile(file) && Files.size(file) <= MAX_BYTES
                    ? files.read(file).toLowerCase(Locale.ROOT)
                    : "";
        } catch (IOException e) {
            return "";
        }
    }
}
