package io.cqlint.cli;

import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.Target;
import io.cqlint.workspace.Linter;
import io.cqlint.workspace.config.Overrides;
import io.cqlint.workspace.files.FileText;
import io.cqlint.workspace.files.UserError;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** The options that every command which reads a project shares. */
final class ProjectOptions {
    private ProjectOptions() {}

    /** {@code --target} and {@code --keyspace}. */
    static void declareServer(CommandSpec spec) {
        spec.addOption(Options.choice(
                "--target",
                "SERVER",
                targets(),
                "The server to judge for (default: inferred, or " + Target.DEFAULT.id() + ")."));
        spec.addOption(Options.value("--keyspace", "NAME", "The keyspace of names that are written without one."));
    }

    public static void declare(CommandSpec spec) {
        declareServer(spec);
        spec.addOption(Options.repeated(
                "--schema",
                "PATH",
                "A file or folder that holds the schema, instead of searching for it. Repeatable."));

        spec.addOption(
                Options.value("--config", "FILE", "The configuration to use instead of the nearest cqlint.toml."));
        spec.addOption(Options.value(
                "--cassandra-yaml", "FILE", "Your nodes' settings, for their guardrails and feature switches."));
        spec.addOption(Options.value("--stdin-name", "PATH", "The file that standard input stands for."));
        spec.addOption(Options.repeated("--select", "IDS", "Run only these rules, separated by commas."));
        spec.addOption(Options.repeated("--ignore", "IDS", "Do not run these rules."));
    }

    static List<String> targets() {
        List<String> targets = new ArrayList<>();
        for (Target target : Target.values()) {
            if (target.has(Feature.JUDGED)) {
                targets.add(target.id());
            }
        }
        return targets;
    }

    /** A path of {@code -} reads standard input. */
    static Linter linter(ParseResult arguments, List<String> paths, Terminal terminal) {
        Linter linter = Linter.in(terminal.workingDirectory()).beforeReading(LargeRun::expect);
        List<Path> reported = Options.paths(paths.isEmpty() ? List.of(".") : paths);
        if (reported.removeAll(List.of(Path.of("-")))) {
            Path name = Path.of(Objects.requireNonNullElse(Options.value(arguments, "--stdin-name"), "stdin"));
            linter.withText(name, standardInput(terminal));
            reported.add(name);
        }
        return linter.paths(reported)
                .noting(terminal::complain)
                .schemas(Options.paths(Options.values(arguments, "--schema")))
                .overrides(overrides(arguments));
    }

    static Overrides overrides(ParseResult arguments) {
        String config = Options.value(arguments, "--config");
        String target = Options.value(arguments, "--target");
        String yaml = Options.value(arguments, "--cassandra-yaml");
        return new Overrides(
                config == null ? null : Path.of(config),
                target == null ? null : Target.byId(target),
                Options.value(arguments, "--keyspace"),
                arguments.hasMatchedOption("--select") ? ruleIds(arguments, "--select") : null,
                ruleIds(arguments, "--ignore"),
                yaml == null ? null : Path.of(yaml));
    }

    static String standardInput(Terminal terminal) {
        try {
            return FileText.decode(terminal.in().readAllBytes()).text();
        } catch (IOException e) {
            throw UserError.of("read", "standard input", e);
        }
    }

    private static Set<String> ruleIds(ParseResult arguments, String option) {
        Set<String> ids = new HashSet<>();
        for (String list : Options.values(arguments, option)) {
            for (String id : list.split(",", -1)) {
                ids.add(RulesCommand.rule(id.strip()).id());
            }
        }
        return ids;
    }
}
