package io.cqlint.rules.housekeeping;

import io.cqlint.rules.Rule;
import java.util.List;

/** Rules about cqlint's own directives and limits. */
public final class HousekeepingRules {
    private HousekeepingRules() {}

    public static List<Rule> all() {
        return List.of(new InvalidDirective(), new StatementTooLarge(), UnusedIgnore.RULE);
    }
}
