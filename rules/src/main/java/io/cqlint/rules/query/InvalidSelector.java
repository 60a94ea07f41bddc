package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidSelector extends RefusalRule {
    InvalidSelector() {
        super(
                RefusalKind.SELECTOR,
                new RuleInfo(
                        "invalid-selector",
                        Category.REFUSED,
                        Level.ERROR,
                        "Something that cannot be selected.",
                        """
                Key columns have no `ttl` or `writetime`, only sets and maps can be selected in part, only
                user types have fields, aggregates do not nest, and a bare literal needs its type.
                """,
                        """
                CREATE TABLE sessions (id uuid PRIMARY KEY, owner text);
                SELECT ttl(id) FROM sessions WHERE id = ?;
                """,
                        """
                CREATE TABLE sessions (id uuid PRIMARY KEY, owner text);
                SELECT ttl(owner) FROM sessions WHERE id = ?;
                """));
    }
}
