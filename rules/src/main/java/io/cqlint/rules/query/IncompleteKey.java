package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class IncompleteKey extends RefusalRule {
    IncompleteKey() {
        super(
                RefusalKind.INCOMPLETE_KEY,
                new RuleInfo(
                        "incomplete-key",
                        Category.REFUSED,
                        Level.ERROR,
                        "A write that does not name its rows by their primary key.",
                        """
                Cassandra writes without reading, so it cannot search for the rows to change. `INSERT` and `UPDATE` need the whole
                primary key, or the partition key for static columns alone. `DELETE` needs the partition key, and the whole key to
                remove single columns or to test a condition.
                """,
                        """
                CREATE TABLE seats (show text, seat int, holder text, PRIMARY KEY (show, seat));
                UPDATE seats SET holder = ? WHERE seat = ?;
                """,
                        """
                CREATE TABLE seats (show text, seat int, holder text, PRIMARY KEY (show, seat));
                UPDATE seats SET holder = ? WHERE show = ? AND seat = ?;
                """));
    }
}
