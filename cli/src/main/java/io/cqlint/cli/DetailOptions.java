package io.cqlint.cli;

import io.cqlint.report.Detail;
import io.cqlint.rules.Level;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code --min-level} and {@code --show-all}. */
final class DetailOptions {
    private DetailOptions() {}

    static void declare(CommandSpec spec) {
        spec.addOption(Options.choice(
                "--min-level",
                "LEVEL",
                List.of("error", "warning", "note"),
                "The lowest level that the text and concise formats show (default: note)."));
        spec.addOption(
                Options.flag("--show-all", "In text, show all of a rule's findings, and not just the first few."));
    }

    static Detail of(ParseResult arguments) {
        String level = Options.value(arguments, "--min-level");
        return new Detail(
                level == null ? Detail.DEFAULT.minimum() : Objects.requireNonNull(Level.byId(level)),
                arguments.hasMatchedOption("--show-all"));
    }
}
