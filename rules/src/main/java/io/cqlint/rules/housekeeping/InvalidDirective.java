package io.cqlint.rules.housekeeping;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.directive.Directives;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import java.util.Set;

final class InvalidDirective extends Rule implements Rule.OnStatement {
    private final Set<String> ruleIds;

    InvalidDirective(Set<String> ruleIds) {
        super(new RuleInfo(
                "invalid-directive",
                Category.HOUSEKEEPING,
                Level.WARNING,
                "A `cqlint:` comment that is misspelt or misplaced.",
                """
                A directive that cqlint does not understand would otherwise do nothing, and the check that you asked for would
                silently not happen.
                """,
                """
                /* cqlint: rows-per-partiton=5_000 */
                CREATE TABLE laps (race text, lap int, millis int, PRIMARY KEY (race, lap));
                """,
                """
                /* cqlint: rows-per-partition=5_000 */
                CREATE TABLE laps (race text, lap int, millis int, PRIMARY KEY (race, lap));
                """));
        this.ruleIds = ruleIds;
    }

    @Override
    public void check(StatementFacts facts, Reporter reporter) {
        for (Directives.Mistake mistake : facts.directives().mistakes()) {
            reporter.draft(mistake.at(), mistake.message()).help(mistake.help()).report();
        }
        for (Directives.Ignore ignore : facts.directives().ignores()) {
            if (!ruleIds.contains(ignore.ruleId())) {
                reporter.draft(ignore.at(), "There is no rule `" + ignore.ruleId() + "`")
                        .help(HousekeepingRules.unknownIdHelp(ignore.ruleId(), ruleIds))
                        .report();
            }
        }
    }
}
