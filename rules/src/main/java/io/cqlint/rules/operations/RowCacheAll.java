package io.cqlint.rules.operations;

import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;

final class RowCacheAll extends Rule implements Rule.OnTable {
    RowCacheAll() {
        super(new RuleInfo(
                "row-cache-all",
                Category.OPERATIONS,
                Level.WARNING,
                "The row cache takes whole partitions of a table with clustering columns.",
                """
                On a node whose row cache has a size, a read of one row loads its whole partition into memory, and any write to the
                partition throws it out again. Cache a number of rows, or none.

                It is a note in files and a warning on a live cluster. ScyllaDB caches in another way, and is not reported.
                """,
                """
                CREATE TABLE posts (blog text, slug text, body text, PRIMARY KEY (blog, slug))
                  WITH caching = {'keys': 'ALL', 'rows_per_partition': 'ALL'};
                """,
                """
                CREATE TABLE posts (blog text, slug text, body text, PRIMARY KEY (blog, slug))
                  WITH caching = {'keys': 'ALL', 'rows_per_partition': '20'};
                """));
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        OptionValue option = table.options().get("caching");
        if (option != null
                && "ALL".equalsIgnoreCase(option.entries().get("rows_per_partition"))
                && !table.clustering().isEmpty()
                && schema.target().has(Feature.ROW_CACHE)) {
            reporter.draft(
                            option.setAt(),
                            "Where the row cache is on, a read of " + Prose.name(table.name())
                                    + " loads its whole partition, and each write evicts it")
                    .level(schema.warningIfLive())
                    .help("set `rows_per_partition` to the rows that a query reads, or to `NONE`")
                    .report();
        }
    }
}
