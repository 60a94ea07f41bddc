package io.cqlint.rules.health;

import io.cqlint.analysis.cluster.ClusterFacts;
import io.cqlint.analysis.cluster.TableFigures;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.sizing.Amounts;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;

final class IdleTable extends Rule implements Rule.OnSchema, Rule.NeedsCluster {
    IdleTable() {
        super(new RuleInfo(
                "idle-table",
                Category.HOUSEKEEPING,
                Level.NOTE,
                "A table that was measured to have no reads and no writes, while others have.",
                """
                It takes memory and disk, and is repaired and backed up, for nothing. The [counts](../audit.md#health) start when a
                node does, and are only of the nodes that were measured. `nodetool tablestats` leaves scans out of them. So look at
                every node, over a long enough time, before you drop it.
                """,
                """
                -- nodetool tablestats: Local read count: 0, Local write count: 0
                CREATE TABLE stock_old (sku text PRIMARY KEY, units int);
                """,
                """
                -- nodetool tablestats: Local read count: 52311, Local write count: 980
                CREATE TABLE stock (sku text PRIMARY KEY, units int);
                """));
    }

    @Override
    public void check(SchemaFacts schema, Reporter reporter) {
        ClusterFacts cluster = reporter.settings().cluster();
        // Just after a restart, every table is idle.
        if (cluster.figures().isEmpty() || cluster.figures().values().stream().noneMatch(IdleTable::hasTraffic)) {
            return;
        }
        for (Table table : schema.schema().tables().all()) {
            TableFigures figures = cluster.figuresOf(table);
            TableFigures.Reading writes = figures.get(TableFigures.Figure.WRITES);
            if (writes != null && figures.get(TableFigures.Figure.READS) != null && !hasTraffic(figures)) {
                long bytes = figures.value(TableFigures.Figure.DISK_BYTES);
                reporter.about(table)
                        .draft(
                                table.definedAt(),
                                "No read or write of " + Prose.name(table.name())
                                        + " was counted since the measured nodes started"
                                        + (bytes == 0 ? "" : ", and it takes " + Amounts.bytes(bytes) + " on one"))
                        .help("if it is idle on every node and no periodic job needs it, take a snapshot and drop it")
                        .report();
            }
        }
    }

    private static boolean hasTraffic(TableFigures figures) {
        return figures.value(TableFigures.Figure.READS) > 0 || figures.value(TableFigures.Figure.WRITES) > 0;
    }
}
