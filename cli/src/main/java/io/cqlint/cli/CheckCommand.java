package io.cqlint.cli;

import io.cqlint.analysis.coverage.Coverage;
import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.target.Target;
import io.cqlint.report.ConciseReport;
import io.cqlint.report.Detail;
import io.cqlint.report.GithubReport;
import io.cqlint.report.GitlabReport;
import io.cqlint.report.JsonReport;
import io.cqlint.report.Printable;
import io.cqlint.report.SarifReport;
import io.cqlint.report.TextReport;
import io.cqlint.workspace.Linter;
import io.cqlint.workspace.Workspace;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.check.Progress;
import io.cqlint.workspace.files.AtomicFile;
import io.cqlint.workspace.files.UserError;
import io.cqlint.workspace.project.Request;
import io.cqlint.workspace.result.Report;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code cqlint check}. */
final class CheckCommand implements Command {
    private static final String CONCISE = "concise";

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
        ReportOptions.declare(spec, List.of(ReportOptions.TEXT, CONCISE, "sarif", "json", "github", "gitlab"));
        DetailOptions.declare(spec);
        FixOptions.declare(spec);
        BaselineOptions.declare(spec);
        spec.addOption(Options.value(
                "--since", "REV", "Also judge what has changed since the merge base with this git revision."));
        spec.addOption(Options.value(
                "--require-coverage", "PERCENT", "Fail unless this share of the queries is checked in full."));
        ProjectOptions.declare(spec);
        spec.addOption(Options.choice(
                "--from",
                "SERVER",
                ProjectOptions.targets(),
                "Report only what a move from this server to --target changes."));
        spec.addOption(Options.flag(
                "--verbose",
                "Show the schemas and the order inferred, and each statement and file that was not checked."));
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        ReportOptions reporting = ReportOptions.of(arguments, terminal);
        Detail detail = DetailOptions.of(arguments);
        boolean verbose = arguments.hasMatchedOption("--verbose");

        Linter linter = ProjectOptions.linter(arguments, Options.positionals(arguments), terminal);
        BaselineOptions.choose(arguments, linter, terminal);
        String from = Options.value(arguments, "--from");
        if (from != null) {
            if (!arguments.hasMatchedOption("--target")) {
                throw new UserError("--from needs --target, the server to move to");
            }
            linter.movingFrom(Objects.requireNonNull(Target.byId(from)));
        }
        String since = Options.value(arguments, "--since");
        if (since != null) {
            linter.since(since);
        }
        Workspace read = linter.open();
        long requiredCoverage = requiredCoverage(arguments, read.request());
        reporting.protectInputs(read, arguments, terminal);

        Workspace workspace = FixOptions.apply(arguments, read, terminal);
        Report report = BaselineOptions.conclude(arguments, check(workspace, verbose, terminal), workspace, terminal);

        ReportOptions.Formats formats = (format, colour) -> content(format, report, detail, terminal, colour);
        reporting.save(formats, terminal);
        if (!FixOptions.printsDiff(arguments)) {
            reporting.show(formats, terminal);
        }
        Coverage coverage = report.coverage();
        if (!reporting.showsText()
                && (reporting.format().equals(CONCISE)
                        || coverage.missesMostQueries()
                        || (coverage.checked() == 0 && report.findings().isEmpty()))) {
            terminal.complain(TextReport.summary(report));
        }
        int exit = reporting.conclude(report, terminal);
        if (coverage.percent() >= requiredCoverage) {
            return exit;
        }
        terminal.complain(TextReport.shortfall(coverage, requiredCoverage) + "; --verbose lists the others");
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

    private static Report check(Workspace workspace, boolean verbose, Terminal terminal) {
        if (verbose) {
            for (Engine engine : workspace.engines()) {
                Inferences.of(engine).forEach(line -> terminal.err().println(Printable.line(line)));
            }
        }
        Report report;
        try (ProgressLine line = new ProgressLine(terminal.err())) {
            report = workspace.check(terminal.showsProgress() ? line : Progress.NONE);
        }
        for (Gap gap : report.coverage().gaps()) {
            if (verbose) {
                terminal.err().println(Printable.line(Inferences.of(gap)));
            } else if (gap.extent() == Gap.Extent.FILE) {
                terminal.complain(Inferences.of(gap));
            }
        }
        return report;
    }

    private static AtomicFile.Content content(
            String format, Report report, Detail detail, Terminal terminal, boolean colour) {
        return switch (format) {
            case CONCISE -> new ConciseReport(report, detail, colour);
            case "sarif" -> new SarifReport(report, terminal.workingDirectory(), terminal::complain);
            case "json" -> new JsonReport(report, terminal.workingDirectory());
            case "github" -> new GithubReport(report, terminal.workingDirectory());
            case "gitlab" -> new GitlabReport(report, terminal.workingDirectory());
            default -> new TextReport(report, detail, colour);
        };
    }
}
