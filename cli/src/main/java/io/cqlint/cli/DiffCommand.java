package io.cqlint.cli;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code cqlint diff}. Every run of cqlint loads this class, so it only declares the command. */
final class DiffCommand implements Command {
    @Override
    public String name() {
        return "diff";
    }

    @Override
    public String summary() {
        return "Print the DDL that turns one schema into another. It changes nothing.";
    }

    @Override
    public void declare(CommandSpec spec) {
        spec.addPositional(
                Options.positional(
                        "PATH",
                        "0..*",
                        "The old and the new schema, each a file or folder. With --since or --host, only the new (default: .)."));
        spec.addOption(Options.value("--since", "REV", "Start from the merge base with this git revision."));
        HostOptions.declare(spec, "Start from the schema of this node of a running cluster.");
        spec.addOption(Options.flag("--allow-data-loss", "Do not comment out the statements that lose data."));
        spec.addOption(Options.choice("--format", "FORMAT", List.of("cql", "json"), "What to print (default: cql)."));
        ProjectOptions.declare(spec);
        spec.usageMessage()
                .footer("", "Exit status: 0 the schemas are alike, 1 they differ, 2 cqlint could not do its job.");
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        return new DiffRun(arguments, terminal).run();
    }
}
