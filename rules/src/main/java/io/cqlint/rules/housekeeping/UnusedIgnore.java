package io.cqlint.rules.housekeeping;

import io.cqlint.analysis.source.Location;
import io.cqlint.rules.Category;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.RuleSettings;
import java.util.List;

/** The workspace runs this rule, after it has applied every suppression. */
public final class UnusedIgnore extends Rule {
    static final UnusedIgnore RULE = new UnusedIgnore();

    private UnusedIgnore() {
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

    public static void report(
            String ruleId, Location at, Location statement, RuleSettings settings, List<Finding> findings) {
        if (settings.enabled().contains(ruleId) && !ruleId.equals(RULE.id())) {
            new Reporter(RULE, settings, findings)
                    .draft(at, "This ignores `" + ruleId + "`, which reports nothing here")
                    .within(statement)
                    .help("remove it")
                    .report();
        }
    }
}
