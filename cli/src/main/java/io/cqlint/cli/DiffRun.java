package io.cqlint.cli;

import io.cqlint.analysis.target.Target;
import io.cqlint.audit.live.Cluster;
import io.cqlint.audit.live.Connection;
import io.cqlint.audit.workload.Workload;
import io.cqlint.report.DiffJson;
import io.cqlint.report.DiffScript;
import io.cqlint.workspace.Linter;
import io.cqlint.workspace.baseline.Baseline;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.config.Settings;
import io.cqlint.workspace.diff.Diff;
import io.cqlint.workspace.files.UserError;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.ParseResult;

/** One run of {@code cqlint diff}: reads the two states that the options name, and prints the steps between them. */
record DiffRun(ParseResult arguments, Terminal terminal) {
    int run() {
        boolean json = "json".equals(Options.value(arguments, "--format"));
        Diff diff = diff(Options.positionals(arguments));
        terminal.write(
                json ? new DiffJson(diff) : new DiffScript(diff, arguments.hasMatchedOption("--allow-data-loss")));
        diff.problems().forEach(terminal::complain);
        return !diff.problems().isEmpty()
                ? ExitCode.FAILURE
                : diff.sections().isEmpty() ? ExitCode.CLEAN : ExitCode.FINDINGS;
    }

    private Diff diff(List<String> paths) {
        String since = Options.value(arguments, "--since");
        if (since != null && arguments.hasMatchedOption("--host")) {
            throw new UserError("--since and --host both say what to start from; choose one");
        }
        Connection connection = HostOptions.connection(arguments, terminal);
        if (connection != null) {
            return fromCluster(connection, paths);
        }
        if (since != null) {
            return linter(paths).since(since).open().engines().stream()
                    .map(Diff::sinceBase)
                    .reduce(Diff::and)
                    .orElseThrow();
        }
        if (paths.size() != 2 || arguments.hasMatchedOption("--schema")) {
            throw new UserError("give two schemas, as in `cqlint diff old.cql new.cql`, or use --since or --host");
        }
        return Diff.between(open(schemaIn(paths.subList(0, 1))), open(schemaIn(paths.subList(1, 2))));
    }

    private Diff fromCluster(Connection connection, List<String> paths) {
        Linter project = paths.isEmpty() ? linter(paths) : schemaIn(paths);
        Settings stated = project.request().settings();
        List<String> keyspaces = HostOptions.keyspaces(arguments);
        Cluster cluster = Cluster.read(connection, keyspaces, new Workload());
        Target target = arguments.hasMatchedOption("--target") ? stated.target() : cluster.target();
        Settings settings = new Settings(target, stated.keyspace(), stated.rules(), stated.configuration());
        List<Path> dump = List.of(Path.of(connection.address().fileName() + ".cql"));
        Linter live = Linter.in(terminal.workingDirectory())
                .paths(dump)
                .schemas(dump)
                .withText(dump.get(0), cluster.schema());
        return Diff.fromCluster(open(live.settings(settings)), open(project.settings(settings)), !keyspaces.isEmpty());
    }

    private Linter linter(List<String> paths) {
        return ProjectOptions.linter(arguments, paths, terminal).baseline(Baseline.EMPTY);
    }

    /** Reads nothing but these paths, since the other state may lie beside them. */
    private Linter schemaIn(List<String> paths) {
        Linter linter = linter(paths);
        return linter.schemas(linter.request().paths());
    }

    private static Engine open(Linter linter) {
        return linter.baseline(Baseline.EMPTY)
                .withoutNestedProjects()
                .open()
                .engines()
                .get(0);
    }
}
