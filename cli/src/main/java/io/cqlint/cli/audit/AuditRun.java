package io.cqlint.cli.audit;

import io.cqlint.analysis.Prose;
import io.cqlint.analysis.target.Target;
import io.cqlint.cli.Options;
import io.cqlint.cli.ProjectOptions;
import io.cqlint.cli.ReportOptions;
import io.cqlint.cli.Terminal;
import io.cqlint.cli.live.Cluster;
import io.cqlint.cli.live.Connection;
import io.cqlint.cli.report.SarifReport;
import io.cqlint.workspace.Engine;
import io.cqlint.workspace.Project;
import io.cqlint.workspace.Projects;
import io.cqlint.workspace.Request;
import io.cqlint.workspace.Settings;
import io.cqlint.workspace.UserError;
import io.cqlint.workspace.files.AtomicFile;
import io.cqlint.workspace.files.FileSnapshot;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
            case "html" -> new AuditHtml(audit);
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
            Tablestats.parse(
                            file,
                            FileSnapshot.DISK.read(terminal.workingDirectory().resolve(file)))
                    .forEach(measurements::add);
        } catch (IOException e) {
            throw UserError.of("read", file, e);
        }
    }

    private Audit auditFiles() {
        Request request = ProjectOptions.request(arguments, paths, terminal);
        List<String> names = request.paths().stream()
                .map(path -> request.absolute(path).getFileName())
                .filter(Objects::nonNull)
                .map(Path::toString)
                .toList();
        String title = names.size() > MAX_NAMED_PATHS ? Prose.count(names.size(), "path") : String.join(", ", names);
        return audit(Projects.load(request, ProjectOptions.overrides(arguments)), title, null);
    }

    /** The cluster's schema becomes a file of the project, so that all the rest is as it is for files. */
    private Audit auditCluster(Connection connection) {
        String saved = Options.value(arguments, "--save-schema");
        String name = saved != null ? saved : connection.address().fileName() + ".cql";
        Request given = ProjectOptions.request(
                arguments, Stream.concat(paths.stream(), Stream.of(name)).toList(), terminal);
        Path dump = given.absolute(Path.of(name));
        Cluster cluster = Cluster.read(connection, HostOptions.keyspaces(arguments));
        if (saved != null) {
            AtomicFile.write(dump, out -> out.write(cluster.schema().getBytes(StandardCharsets.UTF_8)));
        }
        Settings stated = given.settings();
        Target target = arguments.hasMatchedOption("--target") ? stated.target() : cluster.target();
        Request request = new Request(
                given.workingDirectory(),
                given.paths(),
                List.of(dump),
                new Settings(target, stated.keyspace(), stated.rules(), stated.configuration()),
                given.files().with(dump, cluster.schema()),
                given.cancelled());
        return audit(List.of(Project.load(request)), cluster.name() + " at " + connection.address(), cluster);
    }

    private Audit audit(List<Project> projects, String title, @Nullable Cluster cluster) {
        reporting.protectInputs(projects, arguments, terminal);
        List<Auditor> auditors = projects.stream()
                .map(project -> new Auditor(Engine.build(project)))
                .toList();
        if (!statsFiles.isEmpty()
                && auditors.stream()
                        .flatMap(auditor -> auditor.tables().stream())
                        .noneMatch(measurements::mention)) {
            throw new UserError("no table of " + String.join(" or ", statsFiles)
                    + " is in the schema; do the keyspaces have the same names?");
        }
        if (cluster != null && cluster.estimates() != null) {
            for (Cluster.Estimate estimate : cluster.estimates()) {
                measurements.add(new Measurement(
                        estimate.keyspace(),
                        estimate.table(),
                        0,
                        estimate.meanBytes(),
                        estimate.partitions(),
                        "system.size_estimates"));
            }
        }
        return Audit.merge(auditors.stream()
                .map(auditor -> auditor.audit(title, cluster, measurements))
                .toList());
    }
}
