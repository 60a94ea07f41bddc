package io.cqlint.rules;

import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.usage.Usage;

/**
 * A finished schema and how the project uses it.
 *
 * @param live it was read from a running cluster
 */
public record SchemaFacts(Schema schema, Target target, Usage usage, boolean live) {}
