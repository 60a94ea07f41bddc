package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidMask extends RefusalRule {
    InvalidMask() {
        super(
                RefusalKind.MASK,
                new RuleInfo(
                        "invalid-mask",
                        Category.REFUSED,
                        Level.ERROR,
                        "A column mask that does not fit its column.",
                        """
                The server passes the column to the masking function as its first argument, and the result must have the
                column's type. The function is one of the `mask_` functions, or a user function of the table's keyspace.
                """,
                        """
                CREATE TABLE staff (id int PRIMARY KEY, salary int MASKED WITH mask_inner(1, 1));
                """,
                        """
                CREATE TABLE staff (id int PRIMARY KEY, salary int MASKED WITH mask_replace(0));
                """));
    }
}
