package io.cqlint.audit.workload;

import io.cqlint.analysis.source.Location;
import io.cqlint.workspace.Workspace;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.project.Document;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A workload as a file of the project: a line for each shape, the most frequent first. */
public final class WorkloadScript {
    private final String path;
    private final List<Map.Entry<String, Runs>> lines;
    private final List<String> caveats;

    WorkloadScript(String path, Map<String, Runs> shapes, List<String> caveats) {
        this.path = path;
        this.caveats = caveats;
        lines = shapes.entrySet().stream()
                .sorted(Map.Entry.<String, Runs>comparingByValue(Runs.MOST_FIRST)
                        .thenComparing(Map.Entry.comparingByKey()))
                .toList();
    }

    public boolean isEmpty() {
        return lines.isEmpty();
    }

    public String text() {
        return lines.stream()
                .map(line -> line.getKey() + "; -- " + line.getValue().words() + "\n")
                .collect(Collectors.joining());
    }

    /** Whether a file holds nothing but an earlier {@link #text}, so that replacing it loses nobody's work. */
    public static boolean isSavedIn(Path file) {
        try (Stream<String> saved = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            return saved.allMatch(line -> line.matches(".*; -- (prepared|[\\d,]+ .*runs?)"));
        } catch (IOException | UncheckedIOException e) {
            return false;
        }
    }

    /** What was left out, a sentence each. */
    public List<String> caveats() {
        return caveats;
    }

    /** Null for a place in another file. */
    public @Nullable Runs runsAt(Location at) {
        return at.file().path().equals(path) && at.line() <= lines.size()
                ? lines.get(at.line() - 1).getValue()
                : null;
    }

    /** Whether a statement is known only from a {@link SlowRead}, and so may have an ALLOW FILTERING that no client sent. */
    public boolean hasGuessedFiltering() {
        return lines.stream().anyMatch(line -> isGuessed(line.getValue()));
    }

    /** @param workspace holds this script, and tells which of its slow reads need no ALLOW FILTERING */
    public WorkloadScript withoutGuessedFiltering(Workspace workspace) {
        Set<Integer> needless = new HashSet<>();
        for (Engine engine : workspace.engines()) {
            for (Document document : engine.project().reported()) {
                if (document.file().path().equals(path)) {
                    engine.visit(document, facts -> {
                        if (facts.accesses().stream()
                                .noneMatch(access -> access.plan() != null
                                        && !access.plan().filters().isEmpty())) {
                            needless.add(facts.location().line() - 1);
                        }
                    });
                }
            }
        }
        Map<String, Runs> shapes = new HashMap<>();
        for (int i = 0; i < lines.size(); i++) {
            Map.Entry<String, Runs> line = lines.get(i);
            boolean plain = isGuessed(line.getValue()) && needless.contains(i);
            shapes.merge(
                    plain ? line.getKey().replace(SlowRead.FILTERING, "") : line.getKey(), line.getValue(), Runs::plus);
        }
        return new WorkloadScript(path, shapes, caveats);
    }

    private static boolean isGuessed(Runs runs) {
        return runs.slow() > 0 && runs.logged() == 0;
    }
}
