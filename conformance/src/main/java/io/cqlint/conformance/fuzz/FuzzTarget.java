package io.cqlint.conformance.fuzz;

import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.target.Target;
import io.cqlint.report.FindingFrame;
import io.cqlint.rules.Finding;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.config.Settings;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.project.Project;
import io.cqlint.workspace.project.Request;
import io.cqlint.workspace.result.Report;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** What Jazzer calls: checks its input as a file of CQL or of source code, and fails on a crash or a stray location. */
public final class FuzzTarget {
    private static final List<String> EXTENSIONS =
            List.of(System.getProperty("fuzz.extensions", "cql").split(",", -1));
    private static final List<Target> TARGETS = List.of(Target.values());
    private static final Path FOLDER =
            Path.of(System.getProperty("fuzz.folder", ".")).toAbsolutePath().normalize();
    private static final String SCHEMA =
            "CREATE TABLE t (k int, c int, v text, n int, tags set<text>, PRIMARY KEY (k, c));";

    private FuzzTarget() {}

    /** The input's length picks the language and the target, so that whole files can serve as seeds. */
    public static void fuzzerTestOneInput(byte[] input) {
        Path file = FOLDER.resolve("input." + EXTENSIONS.get(input.length % EXTENSIONS.size()));
        Path schema = FOLDER.resolve("schema.cql");
        FileSnapshot files = new FileSnapshot(
                Map.of(file, new String(input, StandardCharsets.UTF_8).replace('\0', ' '), schema, SCHEMA));
        Target target = TARGETS.get(input.length / EXTENSIONS.size() % TARGETS.size());
        Settings settings = new Settings(
                target,
                Schema.UNNAMED,
                RuleCatalog.defaultSettings(LocalDate.EPOCH).enabling(RuleCatalog.ids()));
        Report report = Engine.build(Project.load(
                        new Request(FOLDER, List.of(file, schema), List.of(), settings, files, () -> false)))
                .check();
        if (!report.problems().isEmpty()) {
            throw new IllegalStateException(report.problems().toString());
        }
        for (Finding finding : report.findings()) {
            Location at = finding.location();
            if (at.start() < 0
                    || at.start() > at.end()
                    || at.end() > at.file().text().length()) {
                throw new IllegalStateException(finding.message() + " lies outside its file");
            }
            new FindingFrame(new StringBuilder(), false).draw(finding);
        }
    }
}
