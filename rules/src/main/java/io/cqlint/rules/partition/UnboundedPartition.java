package io.cqlint.rules.partition;

import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.sizing.Amounts;
import io.cqlint.analysis.sizing.Growth;
import io.cqlint.analysis.sizing.PartitionSize;
import io.cqlint.analysis.sizing.Repartitioning;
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
                "Time leads the clustering key, with no time bucket in the partition key and no TTL that bounds it.",
                """
                Such a partition gains rows for as long as the application runs. It works in every test and for the first months,
                and a primary key cannot be altered later. Add a time bucket to the partition key, or let rows expire with a TTL
                on the table or on its writes.

                Most such partitions gain rows too slowly to matter, so it is a warning only with a sign of speed:

                - The rows are samples: numbers or a blob at a time, with no id or author of their own.
                - The partition key has a handful of values, such as a status.
                - The rows are messages in a channel, a room or a group, with no addressee.
                - The table is named as a stream, such as events or logs, and is either keyed by a whole tenant or
                  application, or read from a given time on.

                Otherwise it is a note. So it is for one person's rows, unless they are a stream of samples, and when a key
                column may be a bucket (`bucket`, `partition`, `shard`), the finest time is an hour or coarser, the rows are
                counters or sum up a window of time, only a name says that a number is a time, a `timeuuid` seems to be a plain identifier, the key is the row's own id and its
                time of creation, or the project deletes ranges of its rows, or any rows of a partition for a status.
                It is also a note if the project's application never names the table.

                A TTL as long as the horizon of 5 years is no bound. A shorter one makes this a note if one row a second would pass
                100 MB before the first expires.

                If you know the rate, [state it](../sizing.md): `large-partition` then judges the estimate instead. It
                also judges a key that allows only so many rows within the horizon, such as one for each day.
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
        Growth growth = Growth.of(table, schema.usage().of(table));
        if (growth == null) {
            return;
        }
        RuleSettings settings = reporter.settings();
        PartitionSize size = schema.size(table, settings);
        // Where the rows can be counted, the rules that size partitions judge them.
        if (size.count() != null) {
            return;
        }
        String doubt = growth.doubt() == null && schema.usage().isLeftAlone(table, schema.schema())
                ? "the application does not use it"
                : growth.doubt();
        long limit = settings.threshold(Threshold.LARGE_PARTITION_BYTES);
        long ttl = size.retention().seconds();
        String partition = "A partition of " + Prose.name(table.name());
        String cause = Prose.name(growth.time().name()) + " leads the clustering key, with no time bucket and "
                + (ttl == 0 ? "no TTL" : "a TTL of " + Amounts.roughly(ttl));
        String pace = ". It " + size.breakEven(limit);
        if (size.retention().outlasts(settings.threshold(Threshold.HORIZON_YEARS))) {
            String message = doubt == null
                    ? partition + " grows without bound: " + cause + pace
                    : partition + " may grow without bound: " + cause + ", though " + doubt;
            report(table, message, doubt == null ? Level.WARNING : Level.NOTE, ttl, reporter);
        } else if (doubt == null && size.shape().rowsToPass(limit).longValue() < ttl) {
            report(
                    table,
                    partition + " may grow large before its rows expire: " + cause + pace,
                    Level.NOTE,
                    ttl,
                    reporter);
        }
    }

    private static void report(Table table, String message, Level level, long ttl, Reporter reporter) {
        reporter.draft(table.definedAt(), message)
                .level(level)
                .label(table.key().definedAt(), "the primary key")
                .help(Repartitioning.byAdding("a time bucket such as a day", table)
                        + Repartitioning.orExpiry(ttl == 0 ? "a TTL" : "a shorter TTL", table)
                        + "; if it grows slowly, say so with `/* cqlint: rows-per-day=N */`")
                .report();
    }
}
