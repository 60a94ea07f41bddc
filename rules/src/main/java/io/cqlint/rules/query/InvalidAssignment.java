package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidAssignment extends RefusalRule {
    InvalidAssignment() {
        super(
                RefusalKind.ASSIGNMENT,
                new RuleInfo(
                        "invalid-assignment",
                        Category.REFUSED,
                        Level.ERROR,
                        "A change that the column does not allow.",
                        """
                Key columns never change, frozen values are replaced whole, and only counters and
                collections can be added to. Each column is set once, and an `INSERT` gives one value for
                each column that it names.
                """,
                        """
                CREATE TABLE stock (sku text PRIMARY KEY, units int);
                UPDATE stock SET units = units - 1 WHERE sku = ?;
                """,
                        """
                CREATE TABLE stock (sku text PRIMARY KEY, units int);
                UPDATE stock SET units = 4 WHERE sku = ? IF units = 5;
                """));
    }
}
