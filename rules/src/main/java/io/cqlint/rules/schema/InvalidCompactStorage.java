package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidCompactStorage extends RefusalRule {
    InvalidCompactStorage() {
        super(
                RefusalKind.COMPACT_STORAGE,
                new RuleInfo(
                        "invalid-compact-storage",
                        Category.REFUSED,
                        Level.ERROR,
                        "Something that a table with COMPACT STORAGE cannot have.",
                        """
                Such a table keeps the layout of the Thrift API: no static columns, nothing unfrozen, no added columns, and only
                one column outside the key if there are clustering columns. It has saved no space since Cassandra 3.0, so leave
                it out of new tables.
                """,
                        """
                CREATE TABLE ticks (symbol text, at timestamp, bid double, ask double, PRIMARY KEY (symbol, at)) WITH COMPACT STORAGE;
                """,
                        """
                CREATE TABLE ticks (symbol text, at timestamp, bid double, ask double, PRIMARY KEY (symbol, at));
                """));
    }
}
