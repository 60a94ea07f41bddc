package io.cqlint.rules.housekeeping;

import io.cqlint.analysis.source.Location;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;

final class UnusedIgnore extends Rule implements Rule.OnUnusedSuppression {
    UnusedIgnore() {
        super(new RuleInfo(
                "unused-ignore",
                Category.HOUSEKEEPING,
                Level.NOTE,
                "A suppression that suppresses nothing.",
                """
                The fault that it excused is gone, and it would hide the next one. Remove it.

                A suppression is not reported if its rule did not run, or if its statement could not be checked. An
                `[[ignore]]` in `cqlint.toml` is reported only when the whole project is checked.
                """,
                """
                CREATE TABLE riders (id uuid PRIMARY KEY, name text);
                /* cqlint: ignore unknown-column */
                SELECT name FROM riders WHERE id = ?;
                """,
                """
                CREATE TABLE riders (id uuid PRIMARY KEY, name text);
                /* cqlint: ignore unknown-column (the application adds it at start-up) */
                SELECT team FROM riders WHERE id = ?;
                """));
    }

    @Override
    public void check(String ruleId, Location at, Location statement, Reporter reporter) {
        if (reporter.settings().enabled().contains(ruleId) && !ruleId.equals(id())) {
            reporter.draft(at, "This ignores `" + ruleId + "`, which reports nothing here")
                    .within(statement)
                    .help("remove it")
                    .report();
        }
    }
}
