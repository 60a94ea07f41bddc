package io.cqlint.rules;

import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.sizing.PartitionSize;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.usage.Usage;

/**
 * A finished schema and how the project uses it.
 *
 * @param live it was read from a running cluster
 */
public record SchemaFacts(Schema schema, Target target, Usage usage, boolean live) {
    /** The size of one partition, with the configured figures applied. */
    public PartitionSize size(Table table, RuleSettings settings) {
        return PartitionSize.of(
                settings.sized(table), schema, usage, (int) settings.threshold(Threshold.HORIZON_YEARS));
    }

    /** The level of a setting that does harm in production. Files are often for development. */
    public Level warningIfLive() {
        return live ? Level.WARNING : Level.NOTE;
    }
}
