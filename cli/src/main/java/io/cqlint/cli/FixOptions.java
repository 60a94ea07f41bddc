package io.cqlint.cli;

import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.report.FixDiff;
import io.cqlint.report.Printable;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.workspace.Workspace;
import io.cqlint.workspace.check.Engine;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.files.UserError;
import io.cqlint.workspace.fix.FixedFile;
import io.cqlint.workspace.fix.Fixer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code --fix} and {@code --diff}. */
final class FixOptions {
    private static final int MAX_NAMED = 5;

    private FixOptions() {}

    static void declare(CommandSpec spec) {
        spec.addOption(Options.flag(
                "--fix", "Make the safe fixes, and report what is left. Migrations are fixed only if named."));
        spec.addOption(
                Options.flag("--diff", "Print the safe fixes as a patch instead of the report, and change nothing."));
    }

    /** Whether standard output carries a patch and not the report. */
    static boolean printsDiff(ParseResult arguments) {
        return arguments.hasMatchedOption("--diff");
    }

    /** Does what the options ask, and returns the workspace of the files as they then are. */
    static Workspace apply(ParseResult arguments, Workspace workspace, Terminal terminal) {
        if (!arguments.hasMatchedOption("--fix") && !printsDiff(arguments)) {
            return workspace;
        }
        return workspace.with(workspace.engines().stream()
                .map(engine -> apply(arguments, engine, terminal))
                .toList());
    }

    private static Engine apply(ParseResult arguments, Engine engine, Terminal terminal) {
        boolean fix = arguments.hasMatchedOption("--fix");
        if (fix && printsDiff(arguments)) {
            throw new UserError("--diff changes nothing and --fix does: choose one");
        }
        if (!fix && arguments.hasMatchedOption("--format") && !arguments.hasMatchedOption("--output")) {
            throw new UserError("--diff takes standard output, so --format needs --output");
        }
        if (!engine.project().request().files().buffers().isEmpty()) {
            throw new UserError("standard input cannot be fixed: name a file");
        }
        Fixer.Outcome outcome = Fixer.fix(engine, fix ? any -> true : FixDiff::canShow);
        if (fix) {
            outcome.files().forEach(FixedFile::write);
        } else {
            printDiff(outcome, terminal);
        }
        int fixes = outcome.files().stream().mapToInt(FixedFile::fixes).sum();
        terminal.complain((fix ? "made " : "--fix would make ")
                + fixes(fixes + outcome.declined())
                + (fix && fixes > 0 ? " in " + Prose.count(outcome.files().size(), "file") : ""));
        explainWhatIsLeft(outcome, terminal);
        return fix ? outcome.engine() : engine;
    }

    private static void printDiff(Fixer.Outcome outcome, Terminal terminal) {
        terminal.write(out -> {
            int leftOut = outcome.declined();
            for (FixedFile file : outcome.files()) {
                // git does not patch through a symbolic link.
                byte[] patch = FixDiff.patch(
                        file, Folders.relative(terminal.workingDirectory().toRealPath(), file.path()));
                if (patch == null) {
                    leftOut += file.fixes();
                } else {
                    out.write(terminal.interactive() ? printable(patch) : patch);
                }
            }
            if (leftOut > 0) {
                terminal.complain("the diff leaves out " + fixes(leftOut) + " next to a password or in UTF-16");
            }
        });
    }

    private static byte[] printable(byte[] patch) {
        StringBuilder text = new StringBuilder();
        for (String line : new String(patch, StandardCharsets.UTF_8).split("\n", 0)) {
            text.append(Printable.line(line)).append('\n');
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static void explainWhatIsLeft(Fixer.Outcome outcome, Terminal terminal) {
        List<String> migrations = outcome.migrations();
        if (!migrations.isEmpty()) {
            terminal.complain("applied migrations are checksummed, so name a file to fix it. Left alone: "
                    + String.join(", ", migrations.subList(0, Math.min(migrations.size(), MAX_NAMED)))
                    + (migrations.size() > MAX_NAMED ? " and " + (migrations.size() - MAX_NAMED) + " more" : ""));
        }
        if (!outcome.engine().project().request().settings().rules().targetStated()
                && outcome.report().findings().stream()
                        .anyMatch(finding -> finding.fix() != null
                                && RuleCatalog.refusalKindOf(finding) == RefusalKind.UNSUPPORTED_BY_TARGET)) {
            terminal.complain("options that older servers have are fixed only once you name your server with --target");
        }
        if (!outcome.converged()) {
            terminal.complain("fixes are left after " + Fixer.MAX_ROUNDS + " rounds; run --fix again");
        }
    }

    private static String fixes(int count) {
        return Prose.number(count) + (count == 1 ? " fix" : " fixes");
    }
}
