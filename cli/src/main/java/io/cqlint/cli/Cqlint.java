package io.cqlint.cli;

import io.cqlint.report.Version;
import io.cqlint.workspace.files.UserError;
import java.nio.file.InvalidPathException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Parses the arguments, runs the subcommand, and turns every failure into one line and exit code 2. */
public final class Cqlint {
    private final Terminal terminal;
    private final List<Command> commands = List.of(
            new CheckCommand(),
            new InitCommand(),
            new DiffCommand(),
            new AuditCommand(),
            new SuggestCommand(),
            new RulesCommand(),
            new LspCommand());

    public Cqlint(Terminal terminal) {
        this.terminal = terminal;
    }

    public int run(String... args) {
        try {
            return dispatch(commandLine(commandsFor(args)).parseArgs(args));
        } catch (ParameterException e) {
            terminal.complain(e.getMessage() + " (see `"
                    + e.getCommandLine().getCommandSpec().qualifiedName() + " --help`)");
        } catch (UserError | InvalidPathException e) {
            terminal.complain(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            terminal.complain("out of memory; allow more with CQLINT_OPTS=-Xmx4g");
        } catch (RuntimeException | Error e) {
            StackTraceElement[] trace = e.getStackTrace();
            terminal.complain("internal error: " + e + (trace.length == 0 ? "" : " at " + trace[0]));
        }
        return ExitCode.FAILURE;
    }

    /** Declaring options takes time, so a command that is named is the only one declared. */
    private List<Command> commandsFor(String[] args) {
        for (Command command : commands) {
            if (args.length > 0 && command.name().equals(args[0])) {
                return List.of(command);
            }
        }
        return commands;
    }

    public CommandLine commandLine() {
        return commandLine(commands);
    }

    private static CommandLine commandLine(List<Command> commands) {
        CommandSpec root = spec("cqlint", "A schema linter and static analyzer for Apache Cassandra.");
        root.addOption(Options.flag("--version", "Print the version."));
        root.usageMessage().footer("", "Exit status: 0 clean, 1 findings, 2 cqlint could not do its job.");
        for (Command command : commands) {
            CommandSpec spec = spec(command.name(), command.summary());
            command.declare(spec);
            root.addSubcommand(command.name(), spec);
        }
        return new CommandLine(root).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
    }

    private static CommandSpec spec(String name, String summary) {
        CommandSpec spec = CommandSpec.create().name(name);
        spec.usageMessage()
                .description(summary)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100);
        return spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Print this help.")
                .build());
    }

    private int dispatch(ParseResult parsed) {
        ParseResult chosen = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        if (parsed.hasMatchedOption("--version")) {
            terminal.print("cqlint " + Version.number() + "\n");
            return ExitCode.CLEAN;
        }
        if (parsed.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
            terminal.print(chosen.commandSpec().commandLine().getUsageMessage(CommandLine.Help.Ansi.OFF));
            return ExitCode.CLEAN;
        }
        for (Command command : commands) {
            if (command.name().equals(chosen.commandSpec().name())) {
                return command.run(chosen, terminal);
            }
        }
        terminal.err().print(parsed.commandSpec().commandLine().getUsageMessage(CommandLine.Help.Ansi.OFF));
        return ExitCode.FAILURE;
    }
}
