package io.cqlint.workspace.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jgit.ignore.FastIgnoreRule;
import org.jspecify.annotations.Nullable;

/** Patterns as {@code .gitignore} writes them, relative to one folder. JGit is loaded only if there is one to match. */
public final class PathPatterns {
    public static final PathPatterns NONE = new PathPatterns(Path.of(""), List.of());

    private final Path folder;
    private final List<String> patterns;
    private final List<FastIgnoreRule> rules = new ArrayList<>();

    public PathPatterns(Path folder, List<String> patterns) {
        this.folder = folder;
        this.patterns = List.copyOf(patterns);
        for (String pattern : patterns) {
            rules.add(new FastIgnoreRule(
                    pattern.equals(".") || pattern.equals("./")
                            ? "*"
                            : pattern.startsWith("./") ? pattern.substring(1) : pattern));
        }
    }

    public List<String> patterns() {
        return patterns;
    }

    public boolean isEmpty() {
        return patterns.isEmpty();
    }

    /** Whether the file, or a folder above it, is matched. */
    public boolean matches(Path file) {
        return position(file) >= 0;
    }

    /** The index of the pattern that selects the file or a folder above it, or -1. */
    public int position(Path file) {
        int last = lastMatch(file, false, false);
        return last >= 0 && rules.get(last).getResult() ? last : -1;
    }

    /** What the patterns say of this very entry: true to match it, false if a {@code !} pattern spares it, or null. */
    @Nullable
    public Boolean verdict(Path entry, boolean isFolder) {
        int last = lastMatch(entry, isFolder, true);
        return last < 0 ? null : rules.get(last).getResult();
    }

    /** Whether a pattern spells out this last part of a name, as {@code *.ddl} does for {@code .ddl}. */
    public boolean spells(String ending) {
        for (String pattern : patterns) {
            if (pattern.endsWith(ending) || pattern.contains(ending + "/")) {
                return true;
            }
        }
        return false;
    }

    private int lastMatch(Path path, boolean isFolder, boolean entryOnly) {
        if (patterns.isEmpty() || !path.startsWith(folder)) {
            return -1;
        }
        String relative = Folders.relative(folder, path);
        for (int i = rules.size() - 1; i >= 0; i--) {
            if (rules.get(i).isMatch(relative, isFolder, entryOnly)) {
                return i;
            }
            // A pattern such as `db/*` matches a folder, and not the files further down.
            for (int slash = relative.indexOf('/');
                    !entryOnly && slash >= 0;
                    slash = relative.indexOf('/', slash + 1)) {
                if (rules.get(i).isMatch(relative.substring(0, slash), true, true)) {
                    return i;
                }
            }
        }
        return -1;
    }
}
