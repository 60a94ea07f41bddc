package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidWriteOption extends RefusalRule {
    InvalidWriteOption() {
        super(
                RefusalKind.WRITE_OPTION,
                new RuleInfo(
                        "invalid-write-option",
                        Category.REFUSED,
                        Level.ERROR,
                        "A TTL or timestamp that the write cannot take.",
                        """
                A TTL is at most 20 years. A conditional write takes no timestamp, because the server orders
                it itself.
                """,
                        """
                CREATE TABLE codes (code text PRIMARY KEY, owner text);
                INSERT INTO codes (code, owner) VALUES ('a1', 'ana') USING TTL -1;
                """,
                        """
                CREATE TABLE codes (code text PRIMARY KEY, owner text);
                INSERT INTO codes (code, owner) VALUES ('a1', 'ana') USING TTL 600;
                """));
    }
}
