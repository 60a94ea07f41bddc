package io.cqlint.rules.partition;

import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.sizing.Growth;
import io.cqlint.analysis.sizing.PartitionSize;
import io.cqlint.analysis.sizing.Retention;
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

final class UnboundedPartition extends Rule implements Rule.OnTable {
    UnboundedPartition() {
        super(new RuleInfo(
                "unbounded-partition",
                Category.PARTITIONS,
                Level.WARNING,
                "Time leads the clustering key, with no time bucket in the partition key and no TTL.",
                """
                Such a partition gains rows for as long as the application runs. It works in every test and for the first months,
                and a primary key cannot be altered later. Add a time bucket to the partition key, or let rows expire with a TTL
                on the table or on its writes.

                It is a note when the partition may stay small: a key column may be a bucket (`bucket`, `partition`, `shard`), the
                finest time is an hour or coarser, only a name says that a number is a time, a `timeuuid` seems to be a plain
                identifier, the partition holds what one person makes by hand or the audit trail of one object, the table is
                named as temporary, or the project deletes ranges of its rows.

                If you know the rate, [state it](../sizing.md): `large-partition` then judges the estimate instead.
                """,
                """
                CREATE TABLE pulses (meter uuid, seen timestamp, watts int, PRIMARY KEY (meter, seen));
                """,
                """
                CREATE TABLE pulses (meter uuid, day date, seen timestamp, watts int, PRIMARY KEY ((meter, day), seen));
                """));
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        Growth growth = Growth.of(table);
        if (growth == null) {
            return;
        }
        RuleSettings settings = reporter.settings();
        PartitionSize size = schema.size(table, settings);
        RowCount count = size.count();
        if (size.retention().expiry() != Retention.Expiry.NEVER
                || (count != null && count.stated())
                || size.hasMoreCellsThan(settings.threshold(Threshold.PARTITION_CELL_LIMIT))) {
            return;
        }
        String doubt = growth.doubt() == null && schema.usage().of(table).hasRangeDeletes()
                ? "the project's range deletes may keep it small"
                : growth.doubt();
        long limit = settings.threshold(Threshold.LARGE_PARTITION_BYTES);
        String message = "A partition of " + Prose.name(table.name()) + (doubt == null ? " grows" : " may grow")
                + " without bound: "
                + Prose.name(growth.time().name()) + " leads the clustering key, with no time bucket and no TTL"
                + (doubt == null ? ". It " + size.breakEven(limit) : ", though " + doubt);
        reporter.draft(table.definedAt(), message)
                .level(doubt == null ? Level.WARNING : Level.NOTE)
                .label(table.key().definedAt(), "the primary key")
                .help("add a time bucket such as a day to the partition key"
                        + (table.isCounter() ? "" : ", or set a TTL")
                        + "; if it grows slowly, say so with `/* cqlint: rows-per-day=N */`")
                .report();
    }
}
