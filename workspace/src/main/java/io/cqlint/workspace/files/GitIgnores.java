package io.cqlint.workspace.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ignore files that apply in one folder, the innermost first. */
public record GitIgnores(PathPatterns own, @Nullable GitIgnores outer) {
    static final GitIgnores NONE = new GitIgnores(PathPatterns.NONE, null);

    /** Those of the folders above this one, up to the top of its work tree. */
    public static GitIgnores above(Path folder, FileSnapshot files) {
        Path top = Folders.workTree(folder);
        if (top == null) {
            return NONE;
        }
        GitIgnores ignores = NONE.adding(top, top.resolve(".git/info/exclude"), files);
        for (Path at = top; !at.equals(folder); at = at.resolve(folder.getName(at.getNameCount()))) {
            ignores = ignores.entering(at, files);
        }
        return ignores;
    }

    public GitIgnores entering(Path folder, FileSnapshot files) {
        return adding(folder, folder.resolve(".gitignore"), files);
    }

    public boolean ignores(Path entry, boolean isFolder) {
        for (GitIgnores level = this; level != null; level = level.outer) {
            Boolean verdict = level.own.verdict(entry, isFolder);
            if (verdict != null) {
                return verdict;
            }
        }
        return false;
    }

    private GitIgnores adding(Path folder, Path file, FileSnapshot files) {
        if (!file.toFile().isFile()) {
            return this;
        }
        List<String> patterns = new ArrayList<>();
        try {
            for (String line : files.read(file).split("\n", -1)) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    patterns.add(line.endsWith("\r") ? line.substring(0, line.length() - 1) : line);
                }
            }
        } catch (IOException e) {
            return this; // as in git, an unreadable ignore file ignores nothing
        }
        return new GitIgnores(new PathPatterns(folder, patterns), this);
    }
}
