package io.cqlint.workspace.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The files that git tracks in one work tree. Git is asked once, and only if an answer is needed. */
public final class GitIndex {
    private final Path top;

    /** By path from the top, whether a sparse checkout leaves the file out. */
    private @Nullable NavigableMap<String, Boolean> tracked;

    public GitIndex(Path top) {
        this.top = top;
    }

    public boolean tracks(Path file) {
        return tracked().containsKey(Folders.relative(top, file));
    }

    public boolean tracksAnyIn(Path folder) {
        String prefix = Folders.relative(top, folder) + "/";
        String next = tracked().ceilingKey(prefix);
        return next != null && next.startsWith(prefix);
    }

    /** Whether the file is part of the repository, and a sparse checkout keeps it off the disk. */
    public boolean leavesOut(Path file) {
        return tracked().getOrDefault(Folders.relative(top, file), false);
    }

    private synchronized NavigableMap<String, Boolean> tracked() {
        if (tracked == null) {
            tracked = new TreeMap<>();
            for (String entry : list().split("\0", 0)) {
                if (entry.length() > 2) {
                    tracked.put(entry.substring(2), entry.charAt(0) == 'S');
                }
            }
        }
        return tracked;
    }

    private String list() {
        try {
            return new Git(top).run("ls-files", "-t", "-z").text();
        } catch (IOException e) {
            return ""; // without git, nothing is tracked
        }
    }
}
