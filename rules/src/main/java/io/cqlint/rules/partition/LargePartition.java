package io.cqlint.rules.partition;

import io.cqlint.analysis.role.CalendarUnit;
import io.cqlint.analysis.schema.MeasuredSize;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.sizing.Amounts;
import io.cqlint.analysis.sizing.PartitionSize;
import io.cqlint.analysis.sizing.Repartitioning;
import io.cqlint.analysis.sizing.RowCount;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.RuleSettings;
import io.cqlint.rules.SchemaFacts;
import io.cqlint.rules.Threshold;

final class LargePartition extends Rule implements Rule.OnTable {
    LargePartition() {
        super(new RuleInfo(
                "large-partition",
                Category.PARTITIONS,
                Level.WARNING,
                "A partition measured or estimated above 100 MB, or estimated above 100,000 cells.",
                """
                A partition is read, repaired, compacted and streamed as a unit, by the same few replicas. A large one makes slow
                reads, long pauses and unevenly filled disks. Add a time bucket or a shard to the partition key.

                More than 100 MB is a warning and more than 100,000 cells a note; both figures are DataStax's modelling guidance.
                The size is [measured, or estimated from the figures that you state](../sizing.md), whichever is worse. An estimate from the ranges of
                the clustering columns alone is only a ceiling, so it is one level lower.
                """,
                """
                /* cqlint: rows-per-day=20_000 */
                CREATE TABLE positions (vessel uuid, seen timeuuid, lat double, lon double, PRIMARY KEY (vessel, seen));
                """,
                """
                /* cqlint: rows-per-day=20_000 */
                CREATE TABLE positions (vessel uuid, day date, seen timeuuid, lat double, lon double,
                  PRIMARY KEY ((vessel, day), seen));
                """));
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        RuleSettings settings = reporter.settings();
        PartitionSize size = schema.size(table, settings);
        long bytes = settings.threshold(Threshold.LARGE_PARTITION_BYTES);
        MeasuredSize measured = size.measured();
        if (measured != null && measured.bytes() > bytes) {
            report(
                    table,
                    "passes " + Amounts.bytes(bytes) + ": " + Amounts.measured(measured),
                    Level.WARNING,
                    reporter);
            return;
        }
        if (size.hasMoreCellsThan(settings.threshold(Threshold.PARTITION_CELL_LIMIT))) {
            return;
        }
        long cells = settings.threshold(Threshold.LARGE_PARTITION_CELLS);
        RowCount count = size.count();
        boolean ceiling = count != null && !count.stated();
        if (size.hasMoreBytesThan(bytes)) {
            report(
                    table,
                    (ceiling ? "can pass " : "passes ") + Amounts.bytes(bytes) + ": " + size.derivation(bytes),
                    ceiling ? Level.NOTE : Level.WARNING,
                    reporter);
        } else if (count != null && !ceiling && size.hasMoreCellsThan(cells)) {
            report(
                    table,
                    "passes " + Prose.count(cells, "cell") + ": " + size.shape().cellSum(count.rows()) + " (rows: "
                            + count.derivation() + ")",
                    Level.NOTE,
                    reporter);
        }
    }

    private static void report(Table table, String what, Level level, Reporter reporter) {
        String help = table.clustering().isEmpty()
                ? "split the values over several rows and partitions"
                : Repartitioning.byAdding(
                        CalendarUnit.bucketOf(table) == null
                                ? "a time bucket or a shard"
                                : "a finer time bucket or a shard",
                        table);
        reporter.draft(table.definedAt(), "A partition of " + Prose.name(table.name()) + " " + what)
                .level(level)
                .label(table.key().definedAt(), "the primary key")
                .help(help)
                .report();
    }
}
