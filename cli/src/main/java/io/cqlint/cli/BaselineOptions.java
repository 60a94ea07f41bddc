package io.cqlint.cli;

import io.cqlint.analysis.Prose;
import io.cqlint.workspace.Engine;
import io.cqlint.workspace.ProjectReach;
import io.cqlint.workspace.Report;
import io.cqlint.workspace.Request;
import io.cqlint.workspace.baseline.Baseline;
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

    /** The report without its known findings. With {@code --write-baseline} all of them are known. */
    static Report apply(ParseResult arguments, Report report, List<Engine> engines, Terminal terminal) {
        String written = Options.value(arguments, "--write-baseline");
        if (written != null) {
            return write(written, report, engines, terminal);
        }
        Request request = engines.get(0).project().request();
        String given = Options.value(arguments, "--baseline");
        Path file = given != null
                ? request.absolute(Path.of(given))
                : request.settings().configuration().baseline();
        if (file == null) {
            return report;
        }
        Baseline.Comparison comparison =
                Baseline.read(file, request.nameOf(file)).compare(report, terminal.workingDirectory(), reach(engines));
        if (comparison.hidden() > 0) {
            terminal.complain(request.nameOf(file) + " hides " + Prose.count(comparison.hidden(), "known finding"));
        }
        if (comparison.fixed() > 0 && report.problems().isEmpty()) {
            terminal.complain(request.nameOf(file) + " lists " + Prose.count(comparison.fixed(), "fixed finding")
                    + ", which --write-baseline drops");
        }
        return comparison.fresh();
    }

    private static Baseline.Reach reach(List<Engine> engines) {
        return new ProjectReach(engines.stream().map(Engine::project).toList());
    }

    private static Report write(String name, Report report, List<Engine> engines, Terminal terminal) {
        if (!report.problems().isEmpty()) {
            terminal.complain(name + " was not written, because the check is incomplete");
            return report;
        }
        Path file = terminal.workingDirectory().resolve(name);
        Baseline old =
                Files.isRegularFile(file) && file.toFile().length() > 0 ? Baseline.read(file, name) : Baseline.EMPTY;
        Baseline updated = old.updatedBy(report, terminal.workingDirectory(), reach(engines));
        updated.write(file);
        terminal.complain("recorded " + Prose.count(updated.size(), "finding") + " in " + name);
        return report.with(List.of());
    }
}
