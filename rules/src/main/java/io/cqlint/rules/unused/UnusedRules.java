package io.cqlint.rules.unused;

import io.cqlint.rules.Rule;
import java.util.List;

/** Parts of a schema that no query needs. */
public final class UnusedRules {
    private UnusedRules() {}

    public static List<Rule> all() {
        return List.of(new UnusedTable(), new UnusedIndex());
    }
}
