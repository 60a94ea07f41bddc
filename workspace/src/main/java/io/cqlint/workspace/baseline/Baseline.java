package io.cqlint.workspace.baseline;

import io.cqlint.analysis.source.Location;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import io.cqlint.workspace.project.Request;
import io.cqlint.workspace.result.FindingDigest;
import io.cqlint.workspace.result.FindingIdentity;
import io.cqlint.workspace.result.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The findings that a team has accepted for now. */
public final class Baseline {
    public static final Baseline EMPTY = new Baseline("", List.of());

    /**
     * @param level null in an entry of format version 1, which hides its finding at any level
     * @param statement the digest of its statement; empty in version 1
     * @param message only for the people who review the file
     */
    record Entry(
            String path, String rule, String id, @Nullable Level level, String statement, String message) {}

    /** What a run could have found. Paths are absolute. */
    public interface Reach {
        /** Whether the run applied the rule to the file. */
        boolean judged(Path file, String rule);

        /** Whether the file has been deleted or renamed, and is not just absent from this checkout. */
        boolean isGone(Path file);
    }

    private final List<Entry> entries;

    private final String name;

    private Baseline(String name, List<Entry> entries) {
        this.name = name;
        this.entries = entries;
    }

    /** @param name how errors name the file */
    public static Baseline read(Path file, String name) {
        return new Baseline(name, BaselineFile.read(file, name));
    }

    /** The one that the request's {@code cqlint.toml} names, or else an empty one. */
    public static Baseline configuredIn(Request request) {
        Path file = request.settings().configuration().baseline();
        return file == null ? EMPTY : read(file, request.nameOf(file));
    }

    public String name() {
        return name;
    }

    public void write(Path file) {
        BaselineFile.write(entries, file);
    }

    public int size() {
        return entries.size();
    }

    /** Each entry excuses one finding, so a new copy of a known fault stays. So does a finding whose level has risen. */
    public Report subtractFrom(Report report, Path workingDirectory, Reach reach) {
        Matching matching = new Matching(entries, report, workingDirectory, reach);
        List<Finding> fresh = new ArrayList<>();
        for (int i = 0; i < report.findings().size(); i++) {
            Finding finding = report.findings().get(i);
            Entry entry = matching.entryOf(i);
            if (entry == null || (entry.level() != null && !entry.level().isAtLeast(finding.level()))) {
                fresh.add(finding);
            }
        }
        Report.Known known = new Report.Known(
                report.findings().size() - fresh.size(), report.problems().isEmpty() ? matching.fixed() : 0);
        return new Report(report.root(), fresh, report.files(), report.coverage(), report.problems(), known);
    }

    /** A baseline of the report's findings, which keeps the entries that this run could not have found again. */
    public Baseline updatedBy(Report report, Path workingDirectory, Reach reach) {
        List<Entry> updated = new ArrayList<>(new Matching(entries, report, workingDirectory, reach).unjudged());
        for (Finding finding : report.findings()) {
            Location statement = finding.statement();
            updated.add(new Entry(
                    FindingIdentity.path(
                            report, workingDirectory, finding.location().file()),
                    finding.rule().id(),
                    FindingDigest.LASTING.of(finding),
                    finding.level(),
                    statement == null ? "" : FindingDigest.LASTING.of(statement),
                    finding.message()));
        }
        updated.sort(Comparator.comparing(Entry::path)
                .thenComparing(Entry::rule)
                .thenComparing(Entry::id)
                .thenComparing(Entry::message));
        return new Baseline(name, updated);
    }
}
