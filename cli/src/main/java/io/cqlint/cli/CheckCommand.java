package io.cqlint.cli;

import io.cqlint.cli.report.GithubReport;
import io.cqlint.cli.report.GitlabReport;
import io.cqlint.cli.report.JsonReport;
import io.cqlint.cli.report.Printable;
import io.cqlint.cli.report.SarifReport;
import io.cqlint.cli.report.Secrets;
import io.cqlint.cli.report.TextReport;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import io.cqlint.workspace.Engine;
import io.cqlint.workspace.Progress;
import io.cqlint.workspace.Project;
import io.cqlint.workspace.Projects;
import io.cqlint.workspace.Report;
import io.cqlint.workspace.Request;
import io.cqlint.workspace.files.AtomicFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code cqlint check}. */
final class CheckCommand implements Command {
    private static final String TEXT = "text";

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
        spec.addPositional(Options.positional(
                "PATH", "0..*", "Files and folders to report on, or - for standard input (default: .)."));
        spec.addOption(Options.choice(
                "--format",
                "FORMAT",
                List.of(TEXT, "sarif", "json", "github", "gitlab"),
                "The report's format (default: text)."));
        spec.addOption(
                Options.value("--output", "FILE", "Write the report to a file. Text still goes to the terminal."));
        spec.addOption(Options.choice(
                "--fail-on",
                "LEVEL",
                List.of("error", "warning", "note", "never"),
                "The lowest level that makes the exit status 1 (default: warning)."));
        FixOptions.declare(spec);
        BaselineOptions.declare(spec);
        ProjectOptions.declare(spec);
        spec.addOption(Options.flag(
                "--verbose", "Show the schemas and the order inferred, and each statement that was not checked."));
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        String format = Objects.requireNonNullElse(Options.value(arguments, "--format"), TEXT);
        Level failOn =
                Level.byId(Objects.requireNonNullElse(Options.value(arguments, "--fail-on"), Level.WARNING.id()));
        String output = Options.value(arguments, "--output");
        boolean verbose = arguments.hasMatchedOption("--verbose");
        if (format.equals("sarif")) {
            SarifReport.prepare();
        }

        Request request = ProjectOptions.request(arguments, Options.positionals(arguments), terminal);
        List<Engine> engines = new ArrayList<>();
        for (Project project : Projects.load(request, ProjectOptions.overrides(arguments))) {
            engines.add(FixOptions.apply(arguments, Engine.build(project), terminal));
        }
        Report report = BaselineOptions.apply(arguments, check(engines, verbose, terminal), engines, terminal);

        if (output != null) {
            AtomicFile.write(terminal.workingDirectory().resolve(output), content(format, report, terminal, false));
        }
        if (!FixOptions.printsDiff(arguments)) {
            terminal.write(content(output == null ? format : TEXT, report, terminal, terminal.usesColour()));
        }
        if (output == null
                && !format.equals(TEXT)
                && report.checked() == 0
                && report.findings().isEmpty()) {
            terminal.complain(TextReport.summary(report));
        }
        for (String problem : report.problems()) {
            terminal.complain(problem);
        }
        return exitCode(report, failOn);
    }

    private static Report check(List<Engine> engines, boolean verbose, Terminal terminal) {
        List<Report> reports = new ArrayList<>();
        for (Engine engine : engines) {
            for (String line : verbose ? Inferences.of(engine) : List.<String>of()) {
                terminal.err().println(Printable.line(line));
            }
            try (ProgressLine line = new ProgressLine(terminal.err())) {
                reports.add(engine.check(terminal.showsProgress() ? line : Progress.NONE));
            }
        }
        Report report = Secrets.reword(Report.merge(reports));
        for (Report.Skipped skipped : verbose ? report.skipped() : List.<Report.Skipped>of()) {
            terminal.err().println(Printable.line(Inferences.of(skipped)));
        }
        return report;
    }

    private static AtomicFile.Content content(String format, Report report, Terminal terminal, boolean colour) {
        return switch (format) {
            case "sarif" -> new SarifReport(report, terminal.workingDirectory(), terminal::complain);
            case "json" -> new JsonReport(report, terminal.workingDirectory());
            case "github" -> new GithubReport(report, terminal.workingDirectory());
            case "gitlab" -> new GitlabReport(report, terminal.workingDirectory());
            default -> new TextReport(report, colour);
        };
    }

    private static int exitCode(Report report, @Nullable Level failOn) {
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
