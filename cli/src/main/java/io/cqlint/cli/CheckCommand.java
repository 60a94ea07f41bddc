package io.cqlint.cli;

import io.cqlint.cli.report.SarifReport;
import io.cqlint.cli.report.TextReport;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import io.cqlint.workspace.Engine;
import io.cqlint.workspace.Project;
import io.cqlint.workspace.Report;
import io.cqlint.workspace.files.AtomicFile;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code cqlint check}. */
final class CheckCommand implements Command {
    @Override
    public String name() {
        return "check";
    }

    @Override
    public String summary() {
        return "Lint schemas and queries.";
    }

    @Override
    public void declare(CommandSpec spec) {
        spec.addPositional(Options.positional("PATH", "0..*", "Files and folders to report on (default: .)."));
        spec.addOption(
                Options.choice("--format", "FORMAT", List.of("text", "sarif"), "The report's format (default: text)."));
        spec.addOption(
                Options.value("--output", "FILE", "Write the report to a file. Text still goes to the terminal."));
        spec.addOption(Options.choice(
                "--fail-on",
                "LEVEL",
                List.of("error", "warning", "note", "never"),
                "The lowest level that makes the exit status 1 (default: warning)."));
        ProjectOptions.declare(spec);
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        boolean sarif = "sarif".equals(Options.value(arguments, "--format"));
        Level failOn =
                Level.byId(Objects.requireNonNullElse(Options.value(arguments, "--fail-on"), Level.WARNING.id()));
        String output = Options.value(arguments, "--output");
        Report report = Engine.build(
                        Project.load(ProjectOptions.request(arguments, Options.positionals(arguments), terminal)))
                .check();
        if (output != null) {
            AtomicFile.write(
                    terminal.workingDirectory().resolve(output),
                    sarif ? new SarifReport(report, terminal.workingDirectory()) : new TextReport(report, false));
        }
        terminal.write(
                sarif && output == null
                        ? new SarifReport(report, terminal.workingDirectory())
                        : new TextReport(report, terminal.usesColour()));
        report.problems().forEach(terminal::complain);
        if (!report.problems().isEmpty()) {
            return ExitCode.FAILURE;
        }
        for (Finding finding : report.findings()) {
            if (failOn != null && finding.level().isAtLeast(failOn)) {
                return ExitCode.FINDINGS;
            }
        }
        return ExitCode.CLEAN;
    }
}
