package io.cqlint.cli;

import io.cqlint.analysis.text.Prose;
import io.cqlint.workspace.Linter;
import io.cqlint.workspace.Workspace;
import io.cqlint.workspace.baseline.Baseline;
import io.cqlint.workspace.result.Report;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code --baseline} and {@code --write-baseline}. */
final class BaselineOptions {
    private BaselineOptions() {}

    static void declare(CommandSpec spec) {
        spec.addOption(Options.value("--baseline", "FILE", "Report only the findings that this file does not list."));
        spec.addOption(Options.value(
                "--write-baseline", "FILE", "Record today's findings as known, instead of reporting them."));
    }

    /** Tells the linter which baseline to apply. While one is being written, none is. */
    static void choose(ParseResult arguments, Linter linter, Terminal terminal) {
        String given = Options.value(arguments, "--baseline");
        if (arguments.hasMatchedOption("--write-baseline")) {
            linter.baseline(Baseline.EMPTY);
        } else if (given != null) {
            linter.baseline(Baseline.read(terminal.workingDirectory().resolve(given), given));
        }
    }

    /** Says what the baseline did. With {@code --write-baseline}, writes one, and returns the report without the findings. */
    static Report conclude(ParseResult arguments, Report report, Workspace workspace, Terminal terminal) {
        String name = workspace.baseline().name();
        if (report.known().hidden() > 0) {
            terminal.complain(name + " hides " + Prose.count(report.known().hidden(), "known finding"));
        }
        if (report.known().fixed() > 0) {
            terminal.complain(name + " lists " + Prose.count(report.known().fixed(), "fixed finding")
                    + ", which --write-baseline drops");
        }
        String written = Options.value(arguments, "--write-baseline");
        return written == null ? report : write(written, report, workspace, terminal);
    }

    private static Report write(String name, Report report, Workspace workspace, Terminal terminal) {
        if (!report.problems().isEmpty()) {
            terminal.complain(name + " was not written, because the check is incomplete");
            return report;
        }
        Path file = terminal.workingDirectory().resolve(name);
        Baseline old =
                Files.isRegularFile(file) && file.toFile().length() > 0 ? Baseline.read(file, name) : Baseline.EMPTY;
        Baseline updated = workspace.baselineOf(report, old);
        updated.write(file);
        terminal.complain("recorded " + Prose.count(updated.size(), "finding") + " in " + name);
        return report.with(List.of());
    }
}
