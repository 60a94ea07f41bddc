package io.cqlint.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** A subcommand. Options are declared in code, because reading picocli's annotations would double the start-up time. */
interface Command {
    String name();

    String summary();

    void declare(CommandSpec spec);

    /** Returns the {@link ExitCode}. */
    int run(ParseResult arguments, Terminal terminal);
}
