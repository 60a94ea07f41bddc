package io.cqlint.cli;

import io.cqlint.rules.Category;
import io.cqlint.rules.Rule;
import io.cqlint.rules.catalog.RuleCatalog;
import io.cqlint.rules.catalog.RulePages;
import io.cqlint.workspace.files.UserError;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code cqlint rules}. */
final class RulesCommand implements Command {
    @Override
    public String name() {
        return "rules";
    }

    @Override
    public String summary() {
        return "List the rules, or explain one.";
    }

    @Override
    public void declare(CommandSpec spec) {
        spec.addPositional(Options.positional("ID", "0..1", "The rule to explain."));
    }

    @Override
    public int run(ParseResult arguments, Terminal terminal) {
        List<String> ids = Options.positionals(arguments);
        terminal.print(ids.isEmpty() ? list() : RulePages.page(rule(ids.get(0))));
        return ExitCode.CLEAN;
    }

    static Rule rule(String id) {
        Rule rule = RuleCatalog.byId(id);
        if (rule == null) {
            throw new UserError("there is no rule `" + id + "`; " + RuleCatalog.unknownIdHelp(id));
        }
        return rule;
    }

    private static String list() {
        StringBuilder text = new StringBuilder();
        for (Category category : Category.values()) {
            String heading = category.title() + "\n";
            for (Rule rule : RuleCatalog.all()) {
                if (rule.info().category() == category) {
                    text.append(heading)
                            .append(String.format(
                                    "  %-28s %-8s %s\n",
                                    rule.id(),
                                    RulePages.level(rule),
                                    rule.info().summary()));
                    heading = "";
                }
            }
        }
        return text.append("\n`cqlint rules ID` explains one.\n").toString();
    }
}
