package io.cqlint.rules.operations;

import io.cqlint.analysis.schema.Index;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;
import io.cqlint.rules.Threshold;
import java.util.ArrayList;
import java.util.List;

final class ManyIndexes extends Rule implements Rule.OnTable {
    ManyIndexes() {
        super(new RuleInfo(
                "many-indexes",
                Category.OPERATIONS,
                Level.WARNING,
                "More than 3 legacy secondary indexes on one table.",
                """
                Each legacy index is a hidden table that every write updates, and that is flushed and compacted by itself. A query
                uses only one of them. SAI indexes share their files and work together, so they are not counted.

                It is a note in files and a warning on a live cluster.
                """,
                """
                CREATE TABLE cars (vin text PRIMARY KEY, make text, model text, colour text, dealer text);
                CREATE INDEX ON cars (make);
                CREATE INDEX ON cars (model);
                CREATE INDEX ON cars (colour);
                CREATE INDEX ON cars (dealer);
                """,
                """
                CREATE TABLE cars (vin text PRIMARY KEY, make text, model text, colour text, dealer text);
                CREATE INDEX ON cars (dealer);
                """));
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        long limit = reporter.settings().threshold(Threshold.INDEXES_PER_TABLE);
        List<Index> legacy = new ArrayList<>();
        for (Index index : table.indexes()) {
            if (index.kind() == Index.Kind.LEGACY) {
                legacy.add(index);
            }
        }
        if (legacy.size() > limit) {
            Location firstPast = legacy.get((int) limit).definedAt();
            reporter.draft(
                            firstPast,
                            Prose.name(table.name()) + " has " + legacy.size() + " legacy indexes, more than " + limit
                                    + ", and a write updates each that it touches")
                    .within(firstPast)
                    .level(schema.warningIfLive())
                    .help("drop those that no query needs, and give the busiest queries tables of their own")
                    .report();
        }
    }
}
