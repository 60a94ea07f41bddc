package io.cqlint.ide.session;

import io.cqlint.grammar.parser.Sketch;
import io.cqlint.ide.feature.Documents;
import io.cqlint.rules.Finding;
import io.cqlint.workspace.Baseline;
import io.cqlint.workspace.Document;
import io.cqlint.workspace.Engine;
import io.cqlint.workspace.Project;
import io.cqlint.workspace.Report;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One state of a project's texts, and the findings that have been worked out for it so far. */
final class Analysis {
    /** Beyond this many, the check of the whole project gets there as soon. */
    private static final int MAX_URGENT_DOCUMENTS = 50;

    private final Engine engine;
    private final Baseline baseline;

    /** For each file that was edited since the state before, the first offset that differs. */
    private final Map<Path, Integer> changes;

    private final Map<Path, List<Finding>> findings = new HashMap<>();
    private boolean complete;

    Analysis(Engine engine, Baseline baseline, Map<Path, Integer> changes) {
        this.engine = engine;
        this.baseline = baseline;
        this.changes = changes;
    }

    Engine engine() {
        return engine;
    }

    @Nullable
    Document document(Path file) {
        return engine.project().document(file);
    }

    Analysis edited(Map<Path, String> texts) {
        Project project = engine.project();
        Map<Path, Integer> offsets = new LinkedHashMap<>();
        for (Map.Entry<Path, String> text : texts.entrySet()) {
            Document before = document(text.getKey());
            offsets.put(
                    text.getKey(),
                    before == null
                            ? 0
                            : Arrays.mismatch(
                                    before.file().text().toCharArray(),
                                    text.getValue().toCharArray()));
            project = project.withText(text.getKey(), text.getValue());
        }
        return new Analysis(engine.update(project), baseline, offsets);
    }

    /**
     * What the user waits for, and can have before the whole project is checked: the edited files, and after a change of
     * the schema the open ones and those that name the edited table. A file with DDL is not among them, because the
     * advice on its tables depends on every query.
     */
    List<Path> urgent(List<Path> open) {
        Set<Path> files = new LinkedHashSet<>(changes.isEmpty() ? open : changes.keySet());
        changes.forEach((file, offset) -> {
            Document edited = document(file);
            if (edited != null && engine.defines(edited)) {
                files.addAll(open);
                tableAt(edited, offset)
                        .ifPresent(
                                table -> Documents.mentioning(engine, table).forEach(user -> files.add(user.path())));
            }
        });
        return files.stream()
                .filter(file -> {
                    Document document = document(file);
                    return document == null || !engine.defines(document);
                })
                .limit(MAX_URGENT_DOCUMENTS)
                .toList();
    }

    private static Optional<String> tableAt(Document document, int offset) {
        return Optional.ofNullable(Documents.scriptAt(document, offset))
                .map(script -> Sketch.at(script.text(), script.map().offsetOf(document.file(), offset)))
                .map(Sketch::table)
                .map(table -> table.name().text());
    }

    /** Checks the file now, unless that has been done. */
    List<Finding> findings(Path file) {
        Document document = document(file);
        if (complete || document == null) {
            return findings.getOrDefault(file, List.of());
        }
        return findings.computeIfAbsent(
                file,
                unused -> withoutKnown(engine.check(List.of(document))).findings().stream()
                        .filter(finding -> finding.location().file().equals(document.file()))
                        .toList());
    }

    /** Safe to call from any thread. */
    Report checkAll(BooleanSupplier superseded) {
        return withoutKnown(engine.check((done, total) -> {
            if (superseded.getAsBoolean()) {
                throw new CancellationException();
            }
        }));
    }

    void complete(Map<Path, List<Finding>> all) {
        findings.putAll(all);
        complete = true;
    }

    boolean isComplete() {
        return complete;
    }

    Set<Path> checkedFiles() {
        return findings.keySet();
    }

    private Report withoutKnown(Report report) {
        return baseline.size() == 0
                ? report
                : baseline.subtractFrom(report, engine.project().request().workingDirectory());
    }
}
