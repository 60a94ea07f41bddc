package io.cqlint.cli;

import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.text.Prose;
import io.cqlint.audit.Audit;
import io.cqlint.audit.AuditJson;
import io.cqlint.audit.AuditText;
import io.cqlint.audit.Measurements;
import io.cqlint.audit.html.AuditHtml;
import io.cqlint.audit.live.Cluster;
import io.cqlint.audit.live.Connection;
import io.cqlint.report.SarifReport;
import io.cqlint.workspace.Linter;
import io.cqlint.workspace.Workspace;
import io.cqlint.workspace.baseline.Baseline;
import io.cqlint.workspace.config.Settings;
import io.cqlint.workspace.files.AtomicFile;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.UserError;
import io.cqlint.workspace.project.Request;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.ParseResult;

/** One run of {@code cqlint audit}: gathers what the options name, and writes the report. */
final class AuditRun {
    private static final int MAX_NAMED_PATHS = 3;

    private final ParseResult arguments;
    private final Terminal terminal;
    private final ReportOptions reporting;
    private final List<String> paths;
    private final List<String> statsFiles;
    private final Measurements measurements = new Measurements();

    AuditRun(ParseResult arguments, Terminal terminal) {
        this.arguments = arguments;
        this.terminal = terminal;
        reporting = ReportOptions.of(arguments, terminal);
        paths = Options.positionals(arguments);
        statsFiles = Options.values(arguments, "--tablestats");
    }

    int run() {

        statsFiles.forEach(this::readTablestats);
        Connection connection = HostOptions.connection(arguments, terminal);
        Audit audit = connection == null ? auditFiles() : auditCluster(connection);
        ReportOptions.Formats formats = (format, colour) -> switch (format) {
            case "html" -> new AuditHtml(audit, terminal.workingDirectory());
            case "json" -> new AuditJson(audit, terminal.workingDirectory());
            case "sarif" -> new SarifReport(audit.report(), terminal.workingDirectory(), terminal::complain);
            default -> new AuditText(audit, colour);
        };
        reporting.save(formats, terminal);
        reporting.show(formats, terminal);
        if (audit.tables().isEmpty() && !reporting.showsText()) {
            terminal.complain("no table was found");
        }
        return reporting.conclude(audit.report(), terminal);
    }

    private void readTablestats(String file) {
        try {
            measurements.addTablestats(
                    file, FileSnapshot.DISK.read(terminal.workingDirectory().resolve(file)));
        } catch (IOException e) {
            throw UserError.of("read", file, e);
        }
    }

    private Audit auditFiles() {
        Workspace workspace = open(ProjectOptions.linter(arguments, paths, terminal));
        Request request = workspace.request();
        List<String> names = Options.paths(paths.isEmpty() ? List.of(".") : paths).stream()
                .map(path -> request.absolute(path).getFileName())
                .filter(Objects::nonNull)
                .map(Path::toString)
                .toList();
        String title = names.size() > MAX_NAMED_PATHS ? Prose.count(names.size(), "path") : String.join(", ", names);
        return Audit.of(workspace, title, null, measurements);
    }

    /** The cluster's schema becomes a file of the project, so that all the rest is as it is for files. */
    private Audit auditCluster(Connection connection) {
        String saved = Options.value(arguments, "--save-schema");
        String name = saved != null ? saved : connection.address().fileName() + ".cql";
        Linter linter = ProjectOptions.linter(
                arguments, Stream.concat(paths.stream(), Stream.of(name)).toList(), terminal);
        Settings stated = linter.request().settings();
        Path dump = terminal.workingDirectory().resolve(name);
        Cluster cluster = Cluster.read(connection, HostOptions.keyspaces(arguments));
        if (saved != null) {
            AtomicFile.write(dump, out -> out.write(cluster.schema().getBytes(StandardCharsets.UTF_8)));
        }
        Target target = arguments.hasMatchedOption("--target") ? stated.target() : cluster.target();
        linter.settings(new Settings(target, stated.keyspace(), stated.rules(), stated.configuration()))
                .schemas(List.of(dump))
                .withText(dump, cluster.schema())
                .withoutNestedProjects();
        return Audit.of(open(linter), cluster.name() + " at " + connection.address(), cluster, measurements);
    }

    private Workspace open(Linter linter) {
        Workspace workspace = linter.baseline(Baseline.EMPTY).open();
        reporting.protectInputs(workspace, arguments, terminal);
        return workspace;
    }
}
