package io.cqlint.workspace.project;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Files and folders, with a quick answer to whether a path lies among them. */
public final class PathSet {
    private final Set<Path> included = new HashSet<>();
    private final Set<Path> excluded;

    /** @param excluded folders within the paths that do not count */
    public PathSet(Request request, List<Path> paths, Set<Path> excluded) {
        for (Path path : paths) {
            included.add(request.absolute(path));
        }
        this.excluded = excluded;
    }

    public boolean contains(Path path) {
        for (Path at = path; at != null && !excluded.contains(at); at = at.getParent()) {
            if (included.contains(at)) {
                return true;
            }
        }
        return false;
    }

    /** Whether this very path was given. */
    public boolean names(Path path) {
        return included.contains(path);
    }
}
