package io.cqlint.cli;

import io.cqlint.ide.Server;
import io.cqlint.report.Version;
import java.io.PrintStream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code cqlint lsp}. No LSP4J type appears here, because every run loads this class. */
final class LspCommand implements Command {
    /** The protocol's status for a server that ends without having been shut down. */
    private static final int ABANDONED = 1;

    @Override
    public String name() {
        return "lsp";
    }

    @Override
    public String summary() {
        return "Serve an editor over standard input and output.";
    }

    @Override
    public void declare(CommandSpec spec) {
        spec.addOption(Options.flag("--stdio", "Changes nothing. Some editors always pass it."));
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        // A line that a library prints would corrupt the protocol, which has its own stream.
        PrintStream standardOutput = System.out;
        System.setOut(terminal.err());
        try {
            return Server.serve(terminal.in(), terminal.out(), terminal.err(), Version.number())
                    ? ExitCode.CLEAN
                    : ABANDONED;
        } finally {
            System.setOut(standardOutput);
        }
    }
}
