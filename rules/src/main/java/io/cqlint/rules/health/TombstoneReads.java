package io.cqlint.rules.health;

import io.cqlint.analysis.cluster.TableFigures;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;
import io.cqlint.rules.Threshold;

final class TombstoneReads extends Rule implements Rule.OnTable, Rule.NeedsCluster {
    TombstoneReads() {
        super(new RuleInfo(
                "tombstone-reads",
                Category.TOMBSTONES,
                Level.WARNING,
                "Reads that were measured to pass more than 1,000 tombstones.",
                """
                A read holds every tombstone that it passes in memory. By default, a node logs a warning above 1,000 and aborts the
                read above 100,000. They come from deletes, expired rows, nulls and overwritten collections.

                The figures are of recent reads, [from `nodetool tablestats` or the node's virtual tables](../audit.md#health).
                """,
                """
                -- nodetool tablestats: Maximum tombstones per slice (last five minutes): 5722
                CREATE TABLE jobs (queue text, id timeuuid, task text, PRIMARY KEY (queue, id));
                SELECT task FROM jobs WHERE queue = ? LIMIT 1;
                """,
                """
                -- nodetool tablestats: Maximum tombstones per slice (last five minutes): 1
                CREATE TABLE jobs (queue text, day date, id timeuuid, task text, PRIMARY KEY ((queue, day), id));
                SELECT task FROM jobs WHERE queue = ? AND day = ? AND id > ? LIMIT 1;
                """));
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        TableFigures figures = reporter.settings().cluster().figuresOf(table);
        TableFigures.Reading most = figures.get(TableFigures.Figure.MOST_TOMBSTONES);
        long limit = reporter.settings().threshold(Threshold.TOMBSTONES_PER_READ);
        if (most != null && most.value() > limit) {
            reporter.draft(
                            table.definedAt(),
                            "A read of " + Prose.name(table.name()) + " passes up to "
                                    + Prose.count(most.value(), "tombstone") + ", and usually "
                                    + Prose.number(figures.value(TableFigures.Figure.USUAL_TOMBSTONES))
                                    + ", measured by " + most.source())
                    .help(
                            table.clustering().isEmpty()
                                    ? "look for scans over deleted rows, and for collections that are overwritten"
                                    : "start reads after the deleted or expired rows with a bound on "
                                            + Prose.name(
                                                    table.clustering().get(0).name())
                                            + ", and delete ranges or partitions rather than rows")
                    .report();
        }
    }
}
