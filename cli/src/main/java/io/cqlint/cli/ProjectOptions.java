package io.cqlint.cli;

import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.target.Target;
import io.cqlint.rules.RuleCatalog;
import io.cqlint.rules.RuleSettings;
import io.cqlint.workspace.Request;
import io.cqlint.workspace.Settings;
import io.cqlint.workspace.files.FileSnapshot;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** The options that every command which reads a project shares. */
public final class ProjectOptions {
    private ProjectOptions() {}

    public static void declare(CommandSpec spec) {
        List<String> targets = new ArrayList<>();
        for (Target target : Target.values()) {
            targets.add(target.id());
        }
        spec.addOption(Options.choice(
                "--target", "SERVER", targets, "The server to judge for (default: " + Target.DEFAULT.id() + ")."));
        spec.addOption(Options.repeated(
                "--schema",
                "PATH",
                "A file or folder that holds the schema, instead of searching for it. Repeatable."));
        spec.addOption(Options.value("--keyspace", "NAME", "The keyspace of names that are written without one."));
        spec.addOption(Options.repeated("--select", "IDS", "Run only these rules, separated by commas."));
        spec.addOption(Options.repeated("--ignore", "IDS", "Do not run these rules."));
    }

    public static Request request(ParseResult arguments, List<String> paths, Terminal terminal) {
        Target target =
                Target.byId(Objects.requireNonNullElse(Options.value(arguments, "--target"), Target.DEFAULT.id()));
        Set<String> enabled =
                arguments.hasMatchedOption("--select") ? ruleIds(arguments, "--select") : RuleCatalog.defaultIds();
        enabled.removeAll(ruleIds(arguments, "--ignore"));
        RuleSettings rules =
                RuleSettings.defaults(LocalDate.now(java.time.ZoneOffset.UTC)).enabling(enabled);
        Settings settings = new Settings(
                Objects.requireNonNull(target),
                Objects.requireNonNullElse(Options.value(arguments, "--keyspace"), Schema.UNNAMED),
                rules);
        return new Request(
                terminal.workingDirectory(),
                Options.paths(paths.isEmpty() ? List.of(".") : paths),
                Options.paths(Options.values(arguments, "--schema")),
                settings,
                FileSnapshot.DISK,
                () -> false);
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
