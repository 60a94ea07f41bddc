package io.cqlint.workspace.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Questions about paths, all of which are absolute and normalized. */
public final class Folders {
    private Folders() {}

    public static Path parent(Path path) {
        Path parent = path.getParent();
        return parent == null ? path : parent;
    }

    public static String name(Path path) {
        Path name = path.getFileName();
        return name == null ? "" : name.toString();
    }

    public static String lowerCaseName(Path path) {
        return name(path).toLowerCase(Locale.ROOT);
    }

    /** With forward slashes. A path on another drive stays absolute. */
    public static String relative(Path folder, Path path) {
        String above = folder.toString();
        String whole = path.toString();
        if (whole.startsWith(above) && whole.startsWith(File.separator, above.length())) {
            // By far the commonest case, and much quicker than relativize.
            return whole.substring(above.length() + 1).replace(File.separatorChar, '/');
        }
        Path shown = Objects.equals(folder.getRoot(), path.getRoot()) ? folder.relativize(path) : path;
        return shown.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    /** The top of the git work tree that holds a path. In a linked work tree or a submodule, {@code .git} is a file. */
    public static @Nullable Path workTree(Path path) {
        for (Path folder = path; folder != null; folder = folder.getParent()) {
            if (isWorkTree(folder)) {
                return folder;
            }
        }
        return null;
    }

    public static boolean isWorkTree(Path folder) {
        return folder.resolve(".git").toFile().exists();
    }

    /** Whether both exist and are one file, through any links. */
    public static boolean isSameFile(Path a, Path b) {
        try {
            return Files.exists(a) && Files.isSameFile(a, b);
        } catch (IOException e) {
            return false;
        }
    }

    /** How many leading names two paths share. */
    public static int commonDepth(Path a, Path b) {
        int limit = Math.min(a.getNameCount(), b.getNameCount());
        int depth = 0;
        while (depth < limit && a.getName(depth).equals(b.getName(depth))) {
            depth++;
        }
        return depth;
    }
}
