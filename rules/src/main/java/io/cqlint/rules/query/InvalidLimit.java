package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidLimit extends RefusalRule {
    InvalidLimit() {
        super(
                RefusalKind.LIMIT,
                new RuleInfo(
                        "invalid-limit",
                        Category.REFUSED,
                        Level.ERROR,
                        "A LIMIT out of range, or a PER PARTITION LIMIT that has no meaning.",
                        """
                A limit is a positive 32-bit number. `PER PARTITION LIMIT` cannot be combined with
                `DISTINCT` or with an aggregate over all rows.
                """,
                        """
                CREATE TABLE posts (blog text, id timeuuid, PRIMARY KEY (blog, id));
                SELECT id FROM posts WHERE blog = 'news' LIMIT 0;
                """,
                        """
                CREATE TABLE posts (blog text, id timeuuid, PRIMARY KEY (blog, id));
                SELECT id FROM posts WHERE blog = 'news' LIMIT 1;
                """));
    }
}
