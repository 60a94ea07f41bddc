package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class UnknownTable extends RefusalRule {
    UnknownTable() {
        super(
                RefusalKind.UNKNOWN_TABLE,
                new RuleInfo(
                        "unknown-table",
                        Category.REFUSED,
                        Level.ERROR,
                        "A table or view that the schema does not have.",
                        """
                This is reported only where cqlint has the whole schema: one that you named, or a script or migration chain that
                defines the keyspace's tables and could be read in full. Otherwise the statement is counted as not checked.
                """,
                        """
                CREATE TABLE orders (id uuid PRIMARY KEY, total decimal);
                SELECT total FROM oders WHERE id = ?;
                """,
                        """
                CREATE TABLE orders (id uuid PRIMARY KEY, total decimal);
                SELECT total FROM orders WHERE id = ?;
                """));
    }
}
