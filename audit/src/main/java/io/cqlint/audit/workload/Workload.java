package io.cqlint.audit.workload;

import io.cqlint.analysis.cluster.InternalKeyspaces;
import io.cqlint.analysis.text.Prose;
import io.cqlint.grammar.parser.ValueMask;
import io.cqlint.workspace.files.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The queries that a cluster has run or prepared, grouped by shape and counted in bounded memory. It keeps no value. */
public final class Workload {
    private static final int MAX_SHAPES = 20_000;
    private static final int MAX_CHARACTERS = 10_000_000;

    /** By keyspace and masked text, so that each is parsed once. */
    private final Map<String, Optional<Shape>> parsed = new HashMap<>();

    private final Map<Shape, Runs> runs = new HashMap<>();
    private long characters;
    private long unreadable;
    private long pastLimit;

    /** @throws UserError if it is no log that cqlint knows */
    public void addLog(Path file, String name) {
        try (InputStream in = Files.newInputStream(file)) {
            QueryLog.read(name, in, this);
        } catch (IOException e) {
            throw UserError.of("read", name, e);
        }
    }

    /** DDL and statements on roles are passed over. */
    public void add(@Nullable String keyspace, String statement, Runs counted) {
        if (!ValueMask.isQuery(statement)) {
            return;
        }
        String masked = ValueMask.of(statement);
        if (masked == null) {
            addUnreadable();
            return;
        }
        String key = keyspace + "\n" + masked;
        if (!parsed.containsKey(key)) {
            if (parsed.size() == MAX_SHAPES || characters + key.length() > MAX_CHARACTERS) {
                pastLimit++;
                return;
            }
            characters += key.length();
        }
        parsed.computeIfAbsent(key, unused -> Optional.ofNullable(Shape.of(masked, keyspace)))
                .ifPresentOrElse(shape -> runs.merge(shape, counted, Runs::plus), this::addUnreadable);
    }

    void addUnreadable() {
        unreadable++;
    }

    /**
     * @param path what reports call the script
     * @param keyspaces those to keep; none means all but the server's own
     */
    public WorkloadScript script(String path, List<String> keyspaces) {
        Map<String, Runs> kept = new HashMap<>();
        runs.forEach((shape, counted) -> {
            String keyspace = shape.keyspace();
            if (keyspace == null
                    || (keyspaces.isEmpty() ? !InternalKeyspaces.include(keyspace) : keyspaces.contains(keyspace))) {
                kept.merge(shape.text(), counted, Runs::plus);
            }
        });
        List<String> caveats = new ArrayList<>();
        if (unreadable > 0) {
            caveats.add("Left out of the workload as broken, cut short or too long: "
                    + Prose.count(unreadable, "statement") + ".");
        }
        if (pastLimit > 0) {
            caveats.add("Left out of the workload once it had " + Prose.count(parsed.size(), "shape") + ": "
                    + Prose.count(pastLimit, "statement") + ".");
        }
        return new WorkloadScript(path, kept, caveats);
    }
}
