package io.cqlint.ide.session;

import io.cqlint.ide.session.Buffers.Buffer;
import io.cqlint.workspace.config.Configuration;
import io.cqlint.workspace.files.Dialect;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.Folders;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The projects of a session: each workspace folder, those nested in one, and those of files that are open elsewhere. */
final class OpenProjects {
    private final Set<Path> folders = new LinkedHashSet<>();
    private final Buffers buffers;
    private final Function<Path, OpenProject> opener;

    /** By subject. Replaced and never changed, because the disk watch reads it. */
    private volatile Map<Path, OpenProject> projects = Map.of();

    OpenProjects(Buffers buffers, Function<Path, OpenProject> opener) {
        this.buffers = buffers;
        this.opener = opener;
    }

    Set<Path> folders() {
        return folders;
    }

    Collection<OpenProject> all() {
        return projects.values();
    }

    /** Opens the projects that are needed now, and drops the others. Returns whether there was a difference. */
    boolean update() {
        Map<Path, OpenProject> needed = new LinkedHashMap<>();
        Deque<Path> subjects = new ArrayDeque<>(folders);
        buffers.all().stream()
                .filter(buffer -> !inWorkspace(buffer.path()) && deservesProject(buffer))
                .forEach(buffer -> subjects.add(subjectOf(buffer)));
        while (!subjects.isEmpty()) {
            Path subject = subjects.poll();
            OpenProject project = projects.containsKey(subject) ? projects.get(subject) : opener.apply(subject);
            Analysis analysis = needed.putIfAbsent(subject, project) == null ? project.analysis() : null;
            if (analysis != null && inWorkspace(subject)) {
                subjects.addAll(analysis.engine().project().nested());
            }
        }
        boolean differs = !needed.keySet().equals(projects.keySet());
        projects = needed;
        return differs;
    }

    /** The project that speaks for a file: the innermost around it, or for an untitled one the first. */
    @Nullable
    OpenProject ownerOf(Path file) {
        Map<Path, OpenProject> open = projects;
        for (Path at = file; at != null; at = at.getParent()) {
            if (open.containsKey(at)) {
                return open.get(at);
            }
        }
        Buffer buffer = buffers.get(file);
        return buffer != null && buffer.untitled() && !folders.isEmpty()
                ? open.get(folders.iterator().next())
                : null;
    }

    boolean inWorkspace(Path file) {
        return folders.stream().anyMatch(file::startsWith);
    }

    private boolean deservesProject(Buffer buffer) {
        if (buffer.untitled()) {
            return folders.isEmpty();
        }
        return OpenProject.isSource(buffer.path()) || (buffer.isCql() && !Dialect.isAnotherCql(buffer.text()));
    }

    private static Path subjectOf(Buffer buffer) {
        Path configuration = Configuration.find(buffer.path(), FileSnapshot.DISK);
        return configuration != null
                ? Folders.parent(configuration)
                : Objects.requireNonNullElse(Folders.workTree(buffer.path()), buffer.path());
    }
}
