package io.cqlint.cli;

import io.cqlint.analysis.coverage.Coverage;
import io.cqlint.analysis.coverage.Gap;
import io.cqlint.cli.report.GithubReport;
import io.cqlint.cli.report.GitlabReport;
import io.cqlint.cli.report.JsonReport;
import io.cqlint.cli.report.Printable;
import io.cqlint.cli.report.SarifReport;
import io.cqlint.cli.report.TextReport;
import io.cqlint.workspace.Engine;
import io.cqlint.workspace.Progress;
import io.cqlint.workspace.Project;
import io.cqlint.workspace.Projects;
import io.cqlint.workspace.Report;
import io.cqlint.workspace.Request;
import io.cqlint.workspace.UserError;
import io.cqlint.workspace.files.AtomicFile;
import java.util.ArrayList;
import java.util.List;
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
        spec.addPositional(Options.positional(
                "PATH", "0..*", "Files and folders to report on, or - for standard input (default: .)."));
        ReportOptions.declare(spec, List.of(ReportOptions.TEXT, "sarif", "json", "github", "gitlab"));
        FixOptions.declare(spec);
        BaselineOptions.declare(spec);
        spec.addOption(Options.value(
                "--require-coverage", "PERCENT", "Fail unless this share of the queries is checked in full."));
        ProjectOptions.declare(spec);
        spec.addOption(Options.flag(
                "--verbose",
                "Show the schemas and the order inferred, and each statement and file that was not checked."));
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        ReportOptions reporting = ReportOptions.of(arguments, terminal);
        boolean verbose = arguments.hasMatchedOption("--verbose");

        Request request = ProjectOptions.request(arguments, Options.positionals(arguments), terminal);
        List<Engine> engines = new ArrayList<>();
        long requiredCoverage = requiredCoverage(arguments, request);
        List<Project> projects = Projects.load(request, ProjectOptions.overrides(arguments));
        reporting.protectInputs(projects, arguments, terminal);
        for (Project project : projects) {
            engines.add(FixOptions.apply(arguments, Engine.build(project), terminal));
        }
        Report report = BaselineOptions.apply(arguments, check(engines, verbose, terminal), engines, terminal);

        ReportOptions.Formats formats = (format, colour) -> content(format, report, terminal, colour);
        reporting.save(formats, terminal);
        if (!FixOptions.printsDiff(arguments)) {
            reporting.show(formats, terminal);
        }
        Coverage coverage = report.coverage();
        if (!reporting.showsText()
                && (coverage.missesMostQueries()
                        || (coverage.checked() == 0 && report.findings().isEmpty()))) {
            terminal.complain(TextReport.summary(report));
        }
        int exit = reporting.conclude(report, terminal);
        if (coverage.percent() >= requiredCoverage) {
            return exit;
        }
        terminal.complain((int) coverage.percent() + "% of the queries were checked in full, and " + requiredCoverage
                + "% are required; --verbose lists the others");
        return Math.max(exit, ExitCode.FINDINGS);
    }

    private static long requiredCoverage(ParseResult arguments, Request request) {
        String given = Options.value(arguments, "--require-coverage");
        if (given != null && !given.matches("(?:100|\\d{1,2})%?")) {
            throw new UserError("--require-coverage takes a whole percentage, from 0 to 100");
        }
        return given == null
                ? request.settings().configuration().requiredCoverage()
                : Long.parseLong(given.replace("%", ""));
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
        Report report = Report.merge(reports);
        for (Gap gap : report.coverage().gaps()) {
            if (verbose) {
                terminal.err().println(Printable.line(Inferences.of(gap)));
            } else if (gap.extent() == Gap.Extent.FILE) {
                terminal.complain(Inferences.of(gap));
            }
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
}
