package io.cqlint.rules.model;

import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.sizing.PartitionSize;
import io.cqlint.analysis.sizing.Repartitioning;
import io.cqlint.analysis.sizing.RowCount;
import io.cqlint.analysis.sizing.RowShape;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;
import io.cqlint.rules.Threshold;

final class PartitionCellLimit extends Rule implements Rule.OnTable {
    PartitionCellLimit() {
        super(new RuleInfo(
                "partition-cell-limit",
                Category.MODEL,
                Level.ERROR,
                "A partition estimated at more than 2,000,000,000 cells.",
                """
                A partition cannot hold more than two billion cells, and becomes hard to read, repair and compact long before that.

                    cells = rows × (columns − primary key columns − static columns) + static columns

                The rows come from the [figures that you state](../sizing.md), which makes this an error, or from the ranges of
                the clustering columns. Those give only a ceiling, so the finding is then a warning. Split the partition by adding
                a time bucket or a shard to its key.
                """,
                """
                /* cqlint: rows-per-day=2_000_000 */
                CREATE TABLE samples (sensor text, taken timeuuid, level double, PRIMARY KEY (sensor, taken));
                """,
                """
                /* cqlint: rows-per-day=2_000_000 */
                CREATE TABLE samples (sensor text, day date, hour int, taken timeuuid, level double,
                  PRIMARY KEY ((sensor, day, hour), taken));
                """));
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        PartitionSize size = schema.size(table, reporter.settings());
        RowCount count = size.count();
        RowShape shape = size.shape();
        long limit = reporter.settings().threshold(Threshold.PARTITION_CELL_LIMIT);
        if (count != null && size.hasMoreCellsThan(limit)) {
            String message = "A partition of " + Prose.name(table.name()) + (count.stated() ? " passes" : " can pass")
                    + " the limit of " + Prose.count(limit, "cell") + ": " + shape.cellSum(count.rows()) + " (rows: "
                    + count.derivation() + ")";
            reporter.draft(table.definedAt(), message)
                    .level(count.stated() ? Level.ERROR : Level.WARNING)
                    .label(table.key().definedAt(), "the primary key")
                    .help(Repartitioning.byAdding("a time bucket or a shard", table))
                    .report();
        }
    }
}
