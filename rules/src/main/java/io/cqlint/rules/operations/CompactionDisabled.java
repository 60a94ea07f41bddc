package io.cqlint.rules.operations;

import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;

final class CompactionDisabled extends Rule implements Rule.OnTable {
    CompactionDisabled() {
        super(new RuleInfo(
                "compaction-disabled",
                Category.OPERATIONS,
                Level.WARNING,
                "A table whose compaction is switched off.",
                """
                Every flush adds an SSTable, and only compaction merges them. Without it, reads open more files every day, and
                overwritten, deleted and expired data keeps its disk space. It is often left off after a bulk load.
                """,
                """
                CREATE TABLE stock (sku text PRIMARY KEY, units int)
                  WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'enabled': 'false'};
                """,
                """
                CREATE TABLE stock (sku text PRIMARY KEY, units int) WITH compaction = {'class': 'SizeTieredCompactionStrategy'};
                """));
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        OptionValue option = table.options().get("compaction");
        if (option != null && "false".equalsIgnoreCase(option.entries().get("enabled"))) {
            reporter.draft(
                            option.setAt(),
                            "Compaction is off for " + Prose.name(table.name())
                                    + ", so its SSTables pile up and its tombstones are never purged")
                    .help("set `compaction` again without `'enabled': 'false'`, and expect a backlog to be worked off")
                    .report();
        }
    }

    @Override
    protected boolean appliesTo(Target target) {
        return target.has(Feature.STORAGE_SETTINGS);
    }
}
