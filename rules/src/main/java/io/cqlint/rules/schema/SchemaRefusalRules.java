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
                new UnknownObject(),
                new InvalidType(),
                new InvalidFrozenType(),
                new InvalidCounterColumn(),
                new InvalidStaticColumn(),
                new InvalidCompactStorage(),
                new InvalidName(),
                new InvalidIndex(),
                new InvalidView(),
                new InvalidMask(),
                new InvalidOption(),
                new InvalidReplication(),
                new InvalidFunctionDefinition(),
                new InvalidAlter(),
                new ReaddedColumn(),
                new ObjectInUse(),
                new BuiltInKeyspaceChange());
    }
}
