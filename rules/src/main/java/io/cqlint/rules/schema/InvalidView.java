package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidView extends RefusalRule {
    InvalidView() {
        super(
                RefusalKind.VIEW,
                new RuleInfo(
                        "invalid-view",
                        Category.REFUSED,
                        Level.ERROR,
                        "A materialized view that cannot mirror its base table, or a view treated as a table.",
                        """
                Each row of the base table must give at most one row of the view. So the view's key holds the whole base key and
                at most one more column, and WHERE rules out nulls in all of them. A view has no static columns, counters,
                expressions or TTL, and has its own ALTER and DROP statements.
                """,
                        """
                CREATE TABLE users (id uuid PRIMARY KEY, email text);
                CREATE MATERIALIZED VIEW users_by_email AS SELECT * FROM users
                  WHERE email IS NOT NULL PRIMARY KEY (email);
                """,
                        """
                CREATE TABLE users (id uuid PRIMARY KEY, email text);
                CREATE MATERIALIZED VIEW users_by_email AS SELECT * FROM users
                  WHERE email IS NOT NULL AND id IS NOT NULL PRIMARY KEY (email, id);
                """));
    }
}
