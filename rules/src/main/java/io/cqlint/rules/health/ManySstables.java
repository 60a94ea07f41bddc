package io.cqlint.rules.health;

import io.cqlint.analysis.cluster.TableFigures;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.sizing.Retention;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;
import io.cqlint.rules.Threshold;
import io.cqlint.rules.operations.TimeWindows;
import org.jspecify.annotations.Nullable;

final class ManySstables extends Rule implements Rule.OnTable, Rule.NeedsCluster {
    ManySstables() {
        super(new RuleInfo(
                "many-sstables",
                Category.OPERATIONS,
                Level.WARNING,
                "A table measured at more than 100 SSTables beyond what its compaction strategy keeps.",
                """
                Compaction has fallen behind or is blocked, and a read may open every file. The count is that of the worst node, [from
                `nodetool tablestats`](../audit.md#health).

                Size-tiered compaction keeps few files, so all count. Time-window compaction keeps one for each window of the TTL.
                With leveled compaction only those in level 0 count. Unified compaction splits files on purpose, and is not judged.
                """,
                """
                -- nodetool tablestats: SSTable count: 412
                CREATE TABLE stock (sku text PRIMARY KEY, units int);
                """,
                """
                -- nodetool tablestats: SSTable count: 9
                CREATE TABLE stock (sku text PRIMARY KEY, units int);
                """));
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        TableFigures figures = reporter.settings().cluster().figuresOf(table);
        TableFigures.Reading all = figures.get(TableFigures.Figure.SSTABLES);
        if (all == null) {
            return;
        }
        long limit = reporter.settings().threshold(Threshold.SSTABLES);
        long unleveled = figures.value(TableFigures.Figure.UNLEVELED_SSTABLES);
        Long kept = kept(table, schema);
        if (unleveled > limit || (kept != null && all.value() > limit + kept)) {
            reporter.draft(
                            table.definedAt(),
                            Prose.name(table.name()) + " has " + Prose.count(all.value(), "SSTable") + " on one node"
                                    + (unleveled > limit ? ", " + Prose.number(unleveled) + " of them in level 0" : "")
                                    + ", measured by " + all.source())
                    .help(
                            TimeWindows.of(table) != null
                                    ? "`sstableexpiredblockers` shows what keeps expired files from being dropped"
                                    : "see whether `nodetool compactionstats` has a backlog, and whether the disk has room to compact")
                    .report();
        }
    }

    /** The files that the strategy keeps on purpose; null if that depends on the amount of data. */
    private static @Nullable Long kept(Table table, SchemaFacts schema) {
        TimeWindows windows = TimeWindows.of(table);
        if (windows != null) {
            long ttl = Retention.of(table, schema.schema(), schema.usage()).seconds();
            return ttl == 0 || windows.seconds() == 0 ? null : ttl / windows.seconds();
        }
        OptionValue compaction = table.options().get("compaction");
        return compaction == null
                        || compaction.entries().getOrDefault("class", "").endsWith("SizeTieredCompactionStrategy")
                ? 0L
                : null;
    }
}
