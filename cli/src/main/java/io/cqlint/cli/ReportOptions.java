package io.cqlint.cli;

import io.cqlint.rules.Level;
import io.cqlint.workspace.Workspace;
import io.cqlint.workspace.files.AtomicFile;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.files.UserError;
import io.cqlint.workspace.result.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/**
 * {@code --format}, {@code --output} and {@code --fail-on}.
 *
 * @param failOn null for {@code never}
 */
record ReportOptions(
        String format, @Nullable String output, @Nullable Level failOn) {
    public static final String TEXT = "text";

    /** Renders a command's outcome. */
    public interface Formats {
        AtomicFile.Content content(String format, boolean colour);
    }

    public static void declare(CommandSpec spec, List<String> formats) {
        spec.addOption(Options.choice("--format", "FORMAT", formats, "The report's format (default: text)."));
        spec.addOption(
                Options.value("--output", "FILE", "Write the report to a file. Text still goes to the terminal."));
        spec.addOption(Options.choice(
                "--fail-on",
                "LEVEL",
                List.of("error", "warning", "note", "never"),
                "The lowest level that makes the exit status 1 (default: warning)."));
    }

    public static ReportOptions of(ParseResult arguments, Terminal terminal) {
        String output = Options.value(arguments, "--output");
        // Standard output would otherwise get the text too, over the report or after it.
        boolean toStandardOutput = output != null
                && Folders.isSameFile(terminal.workingDirectory().resolve(output), Path.of("/dev/stdout"));
        return new ReportOptions(
                Objects.requireNonNullElse(Options.value(arguments, "--format"), TEXT),
                toStandardOutput ? null : output,
                Level.byId(Objects.requireNonNullElse(Options.value(arguments, "--fail-on"), Level.WARNING.id())));
    }

    /** @throws UserError if {@code --output} names a file that this run reads, or writes for another purpose */
    public void protectInputs(Workspace workspace, ParseResult arguments, Terminal terminal) {
        if (output == null) {
            return;
        }
        Path file = terminal.workingDirectory().resolve(output).normalize();
        boolean input = workspace.projects().stream().anyMatch(project -> project.reads(file));
        for (OptionSpec option : arguments.matchedOptions()) {
            boolean namesFile =
                    option.paramLabel().equals("FILE") && !option.longestName().equals("--output");
            for (String name : option.stringValues()) {
                Path other =
                        namesFile ? terminal.workingDirectory().resolve(name).normalize() : null;
                input |= other != null && (other.equals(file) || Folders.isSameFile(file, other));
            }
        }
        if (input) {
            throw new UserError(
                    "--output " + output + " would overwrite a file that cqlint reads; choose another name");
        }
    }

    public boolean showsText() {
        return output != null || format.equals(TEXT);
    }

    /** Writes the file of {@code --output}, if there is one. */
    public void save(Formats formats, Terminal terminal) {
        if (output != null) {
            AtomicFile.write(terminal.workingDirectory().resolve(output), formats.content(format, false));
        }
    }

    public void show(Formats formats, Terminal terminal) {
        terminal.write(formats.content(showsText() ? TEXT : format, terminal.usesColour()));
    }

    /** Tells of the report's problems, and returns the {@link ExitCode}. */
    public int conclude(Report report, Terminal terminal) {
        for (String problem : report.problems()) {
            terminal.complain(problem);
        }
        if (!report.problems().isEmpty()) {
            return ExitCode.FAILURE;
        }
        return failOn != null && report.reaches(failOn) ? ExitCode.FINDINGS : ExitCode.CLEAN;
    }
}
