package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidCondition extends RefusalRule {
    InvalidCondition() {
        super(
                RefusalKind.CONDITION,
                new RuleInfo(
                        "invalid-condition",
                        Category.REFUSED,
                        Level.ERROR,
                        "An IF clause that the server cannot test.",
                        """
                A condition tests the regular or static columns of one row. It cannot test key columns, and
                its write cannot use `IN`.
                """,
                        """
                CREATE TABLE leases (asset text PRIMARY KEY, tenant text);
                UPDATE leases SET tenant = ? WHERE asset = ? IF asset = ?;
                """,
                        """
                CREATE TABLE leases (asset text PRIMARY KEY, tenant text);
                UPDATE leases SET tenant = ? WHERE asset = ? IF EXISTS;
                """));
    }
}
