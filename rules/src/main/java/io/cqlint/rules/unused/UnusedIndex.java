package io.cqlint.rules.unused;

import io.cqlint.analysis.schema.Index;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;

final class UnusedIndex extends Rule implements Rule.OnTable {
    UnusedIndex() {
        super(new RuleInfo(
                "unused-index",
                Category.HOUSEKEEPING,
                Level.NOTE,
                "An index that no query in the project uses.",
                """
                An index is updated on every write to its column, and rebuilt when data moves, whether anything reads it or not.

                The rule is off by default, because other programs may use the same schema. It is silent while any query or object
                mapper in the project went unchecked, and in a project that has no queries at all.
                """,
                """
                CREATE TABLE carts (id uuid PRIMARY KEY, shop text);
                CREATE INDEX ON carts (shop);
                SELECT shop FROM carts WHERE id = ?;
                """,
                """
                CREATE TABLE carts (id uuid PRIMARY KEY, shop text);
                SELECT shop FROM carts WHERE id = ?;
                """));
    }

    @Override
    public boolean isOnByDefault() {
        return false;
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        for (Index index : table.indexes()) {
            if (schema.usage().showsWhatIsUnused() && !schema.usage().of(table).mayUse(index)) {
                reporter.draft(index.definedAt(), "No query in the project uses the index " + Prose.name(index.name()))
                        .within(index.definedAt())
                        .help("drop it, if no other program uses it")
                        .report();
            }
        }
    }
}
