package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidStaticColumn extends RefusalRule {
    InvalidStaticColumn() {
        super(
                RefusalKind.STATIC_COLUMN,
                new RuleInfo(
                        "invalid-static-column",
                        Category.REFUSED,
                        Level.ERROR,
                        "A static column in a table without clustering columns.",
                        """
                A static column has one value for all the rows of a partition. Without a clustering column a partition has one
                row, so the server takes STATIC for a mistake.
                """,
                        """
                CREATE TABLE carts (shopper uuid PRIMARY KEY, currency text STATIC, item text);
                """,
                        """
                CREATE TABLE carts (shopper uuid, currency text STATIC, item text, PRIMARY KEY (shopper, item));
                """));
    }
}
