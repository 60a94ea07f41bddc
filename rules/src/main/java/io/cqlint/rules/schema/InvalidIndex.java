package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidIndex extends RefusalRule {
    InvalidIndex() {
        super(
                RefusalKind.INDEX,
                new RuleInfo(
                        "invalid-index",
                        Category.REFUSED,
                        Level.ERROR,
                        "An index that the column, the table or the class does not allow.",
                        """
                An index covers one column that is not the whole partition key, in a table that is no view and has no counters.
                `KEYS` and `ENTRIES` are for maps, and a frozen collection needs `FULL`. SAI and SASI each limit the types and
                options they take. Without `USING`, cqlint assumes a legacy index, as a node does by default.
                """,
                        """
                CREATE TABLE books (isbn text PRIMARY KEY, tags frozen<set<text>>);
                CREATE INDEX ON books (tags);
                """,
                        """
                CREATE TABLE books (isbn text PRIMARY KEY, tags frozen<set<text>>);
                CREATE INDEX ON books (FULL(tags));
                """));
    }
}
