package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidGroupBy extends RefusalRule {
    InvalidGroupBy() {
        super(
                RefusalKind.GROUP_BY,
                new RuleInfo(
                        "invalid-group-by",
                        Category.REFUSED,
                        Level.ERROR,
                        "A GROUP BY that does not follow the primary key.",
                        """
                Rows are grouped as they are read, so the groups are the whole partition key and then
                clustering columns in their order. Columns fixed with `=` may be left out.
                """,
                        """
                CREATE TABLE sales (shop text, day date, till int, cents int, PRIMARY KEY (shop, day, till));
                SELECT sum(cents) FROM sales WHERE shop = ? GROUP BY till;
                """,
                        """
                CREATE TABLE sales (shop text, day date, till int, cents int, PRIMARY KEY (shop, day, till));
                SELECT sum(cents) FROM sales WHERE shop = ? GROUP BY day, till;
                """));
    }
}
