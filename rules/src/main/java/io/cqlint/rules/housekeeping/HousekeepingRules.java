package io.cqlint.rules.housekeeping;

import io.cqlint.grammar.Spelling;
import io.cqlint.rules.Rule;
import java.util.List;
import java.util.Set;

/** Rules about cqlint's own directives and limits. */
public final class HousekeepingRules {
    private HousekeepingRules() {}

    /** @param ids of every rule, once the catalog is complete */
    public static List<Rule> all(Set<String> ids) {
        return List.of(new InvalidDirective(ids), new StatementTooLarge(), new UnusedIgnore());
    }

    public static String unknownIdHelp(String id, Set<String> ids) {
        String meant = Spelling.closest(id, ids);
        return meant != null ? "did you mean `" + meant + "`?" : "`cqlint rules` lists them";
    }
}
