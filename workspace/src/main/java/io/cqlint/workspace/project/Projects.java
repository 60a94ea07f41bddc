package io.cqlint.workspace.project;

import io.cqlint.workspace.config.Configuration;
import io.cqlint.workspace.config.Overrides;
import io.cqlint.workspace.config.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Splits a request whose paths lie in, or contain, folders with a {@code cqlint.toml} of their own. */
public final class Projects {
    private Projects() {}

    /** One project for each configuration, such that every requested file is reported by exactly one. */
    public static List<Project> load(Request request, Overrides overrides) {
        if (overrides.configFile() != null) {
            return List.of(Project.load(request));
        }
        Map<Path, List<Path>> pathsByConfiguration = new LinkedHashMap<>();
        for (Path path : request.paths()) {
            Path file = Configuration.find(request.absolute(path), request.files());
            Path key = file == null ? request.workingDirectory() : file;
            pathsByConfiguration
                    .computeIfAbsent(key, unused -> new ArrayList<>())
                    .add(path);
        }
        List<Project> projects = new ArrayList<>();
        Set<Path> covered = new HashSet<>();
        // Outer projects go first, since one that is checked whole takes in any paths given within it.
        while (!pathsByConfiguration.isEmpty()) {
            Path next = outermost(pathsByConfiguration.keySet(), request.workingDirectory());
            List<Path> paths = Objects.requireNonNull(pathsByConfiguration.remove(next));
            Settings settings = paths.get(0).equals(request.paths().get(0))
                    ? request.settings()
                    : Settings.load(
                            request.workingDirectory(),
                            paths.get(0),
                            overrides,
                            request.files(),
                            request.settings().rules().today());
            Project project = Project.load(request.with(paths, settings));
            projects.add(project.withoutNested());
            covered.add(next);
            for (Path folder : project.nested()) {
                Path file = folder.resolve(Configuration.FILE_NAME);
                if (!covered.contains(file)) {
                    pathsByConfiguration
                            .computeIfAbsent(file, key -> new ArrayList<>())
                            .add(folder);
                }
            }
        }
        return projects;
    }

    private static Path outermost(Set<Path> keys, Path unconfigured) {
        Path best = keys.iterator().next();
        for (Path key : keys) {
            best = key.getNameCount() < best.getNameCount() ? key : best;
        }
        return keys.contains(unconfigured) ? unconfigured : best;
    }
}
