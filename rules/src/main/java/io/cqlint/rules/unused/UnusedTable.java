package io.cqlint.rules.unused;

import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.usage.Usage;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;

final class UnusedTable extends Rule implements Rule.OnTable {
    UnusedTable() {
        super(new RuleInfo(
                "unused-table",
                Category.HOUSEKEEPING,
                Level.NOTE,
                "A table or view that no query in the project uses.",
                """
                An unused table still takes memory, disk and repair time, and an unused view slows every write to its table.

                The rule is off by default, because other programs may use the same schema. It is silent while any query or object
                mapper in the project went unchecked, and in a project that has no queries at all.
                """,
                """
                CREATE TABLE carts (id uuid PRIMARY KEY, total decimal);
                CREATE TABLE old_carts (id uuid PRIMARY KEY, total decimal);
                SELECT total FROM carts WHERE id = ?;
                """,
                """
                CREATE TABLE carts (id uuid PRIMARY KEY, total decimal);
                SELECT total FROM carts WHERE id = ?;
                """));
    }

    @Override
    public boolean isOnByDefault() {
        return false;
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        Usage usage = schema.usage();
        if (usage.showsWhatIsUnused() && !usage.uses(table, schema.schema())) {
            reporter.draft(table.definedAt(), "No query in the project uses " + Prose.name(table.name()))
                    .help("drop it, if no other program uses it")
                    .report();
        }
    }
}
