package io.cqlint.workspace.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** A commit, held as its differences from the work tree. Nothing is written, not even git's index. */
public final class Revision {
    private static final String FETCH_HISTORY =
            "this clone is shallow, so fetch its history with `git fetch --unshallow`, `fetch-depth: 0` on GitHub or `GIT_DEPTH: 0` on GitLab";
    /** Their ids fill less than the smallest pipe. */
    private static final int BLOBS_AT_ONCE = 60;

    private final Git git;
    /** The blob of each file that the work tree has changed or lost. */
    private final Map<Path, String> blobs = new HashMap<>();

    private final Map<Path, byte[]> contents = new HashMap<>();
    private final Set<Path> addedSince = new HashSet<>();
    private final Map<Path, Set<Path>> goneByFolder = new HashMap<>();

    private Revision(Git git) {
        this.git = git;
    }

    /**
     * The last commit that HEAD shares with a branch, tag or commit.
     *
     * @param within a path in the work tree
     */
    public static Revision mergeBase(Path within, String name) {
        Path top = Folders.workTree(within);
        if (top == null) {
            throw new UserError("cannot compare with `" + name + "`: " + within + " is not in a git work tree");
        }
        try {
            Revision revision = new Revision(new Git(top));
            revision.compareWith(revision.findBase(name));
            return revision;
        } catch (IOException e) {
            throw new UserError("cannot compare with `" + name + "`: " + e.getMessage(), e);
        }
    }

    /** Whether the work tree is exactly this commit. */
    public boolean isWorkTree() {
        return blobs.isEmpty() && addedSince.isEmpty();
    }

    /** Whether a file of the work tree came later. */
    public boolean lacks(Path file) {
        return addedSince.contains(file);
    }

    /** Whether the commit has the file, and not as it is on disk. */
    public boolean replaces(Path file) {
        return blobs.containsKey(file);
    }

    /** The files and folders directly in a folder that the work tree no longer has. */
    public Set<Path> goneFrom(Path folder) {
        return goneByFolder.getOrDefault(folder, Set.of());
    }

    /** The commit must {@link #replaces replace} the file. */
    synchronized byte[] read(Path file) throws IOException {
        if (!contents.containsKey(file)) {
            fetch(List.of(file));
        }
        return Objects.requireNonNull(contents.get(file));
    }

    private String findBase(String name) throws IOException {
        Git.Output base = git.run("merge-base", "--end-of-options", name, "HEAD");
        if (base.succeeded()) {
            return base.text().strip();
        }
        Git.Output shallow = git.run("rev-parse", "--is-shallow-repository");
        if (!shallow.succeeded()) {
            throw new IOException("git cannot read the repository in " + git.top() + "; `git status` says why");
        }
        boolean known = git.run("rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}")
                .succeeded();
        throw new IOException((known ? "it shares no commit with HEAD" : "git knows no such revision")
                + (shallow.text().startsWith("true")
                        ? "; " + FETCH_HISTORY
                        : known ? "" : "; fetch it, or check its spelling"));
    }

    private void compareWith(String commit) throws IOException {
        // Pairs of ":old-mode new-mode old-blob new-blob status" and a path.
        String[] fields = output("diff-index", "--raw", "-z", "--no-renames", "--ignore-submodules", commit, "--")
                .split("\0", 0);
        for (int i = 0; i + 1 < fields.length; i += 2) {
            String[] change = fields[i].split(" ", 0);
            Path file = git.top().resolve(fields[i + 1]);
            boolean onDisk = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
            if (change[4].equals("A")) {
                addedSince.add(file);
            } else if (change[0].startsWith(":100") && (onDisk || change[4].equals("D"))) {
                // That leaves out links, and what a sparse checkout keeps off the disk.
                blobs.put(file, change[2]);
                noteIfGone(file);
            }
        }
        for (String untracked :
                output("ls-files", "--others", "--exclude-standard", "-z").split("\0", 0)) {
            Path file = git.top().resolve(untracked);
            if (!untracked.isEmpty() && !replaces(file)) {
                addedSince.add(file);
            }
        }
        List<Path> wanted = new ArrayList<>(blobs.keySet());
        wanted.removeIf(file -> FileKind.of(Folders.relative(git.top(), file)) == null);
        for (int from = 0; from < wanted.size(); from += BLOBS_AT_ONCE) {
            fetch(wanted.subList(from, Math.min(wanted.size(), from + BLOBS_AT_ONCE)));
        }
    }

    private void noteIfGone(Path file) {
        for (Path at = file; !Files.exists(at, LinkOption.NOFOLLOW_LINKS); at = Folders.parent(at)) {
            goneByFolder
                    .computeIfAbsent(Folders.parent(at), folder -> new TreeSet<>())
                    .add(at);
        }
    }

    private String output(String... arguments) throws IOException {
        Git.Output output = git.run(arguments);
        if (!output.succeeded()) {
            throw new IOException("`git " + arguments[0] + "` failed");
        }
        return output.text();
    }

    /** Git answers each id with a line that holds the size, then the bytes and a line feed. */
    private void fetch(List<Path> files) throws IOException {
        StringBuilder ids = new StringBuilder();
        files.forEach(file -> ids.append(blobs.get(file)).append('\n'));
        byte[] answer = git.run(List.of("cat-file", "--batch=%(objectsize)"), ids.toString())
                .bytes();
        int at = 0;
        for (Path file : files) {
            int size = 0;
            for (; at < answer.length && Character.isDigit(answer[at]); at++) {
                size = 10 * size + answer[at] - '0';
            }
            if (at >= answer.length || answer[at] != '\n' || size > answer.length - at - 1) {
                throw new IOException("git does not have the earlier version of " + Folders.relative(git.top(), file));
            }
            contents.put(file, Arrays.copyOfRange(answer, at + 1, at + 1 + size));
            at += size + 2;
        }
    }
}
