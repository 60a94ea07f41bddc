package io.cqlint.rules.schema;

import io.cqlint.rules.Rule;
import java.util.List;

/** The refusals of CREATE, ALTER and DROP. */
public final class SchemaRefusalRules {
    private SchemaRefusalRules() {}

    public static List<Rule> all() {
        return List.of(
                new UnsupportedByTarget(),
                new InvalidPrimaryKey(),
                new InvalidClusteringOrder(),
                new DuplicateDefinition(),
                new UnknownObject());
    }
}
