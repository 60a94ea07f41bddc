package io.cqlint.cli;

import io.cqlint.analysis.Prose;
import io.cqlint.rules.RuleCatalog;
import io.cqlint.workspace.Baseline;
import io.cqlint.workspace.Engine;
import io.cqlint.workspace.Project;
import io.cqlint.workspace.Report;
import io.cqlint.workspace.Request;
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
        Report fresh = Baseline.read(file, request.nameOf(file)).subtractFrom(report, terminal.workingDirectory());
        int hidden = report.findings().size() - fresh.findings().size();
        if (hidden > 0) {
            terminal.complain(request.nameOf(file) + " hides " + Prose.count(hidden, "known finding"));
        }
        return fresh;
    }

    private static Report write(String name, Report report, List<Engine> engines, Terminal terminal) {
        if (!report.problems().isEmpty()) {
            terminal.complain(name + " was not written, because the check is incomplete");
            return report;
        }
        Path file = terminal.workingDirectory().resolve(name);
        Baseline old =
                Files.isRegularFile(file) && file.toFile().length() > 0 ? Baseline.read(file, name) : Baseline.EMPTY;
        Baseline updated = old.updatedBy(report, terminal.workingDirectory(), (path, rule) -> {
            for (Engine engine : engines) {
                Project project = engine.project();
                boolean ran =
                        project.request().settings().rules().enabled().contains(rule) || RuleCatalog.byId(rule) == null;
                if (project.selection().contains(path) && ran) {
                    return true;
                }
            }
            return !Files.exists(path);
        });
        updated.write(file);
        terminal.complain("recorded " + Prose.count(updated.size(), "finding") + " in " + name);
        return report.with(List.of());
    }
}
