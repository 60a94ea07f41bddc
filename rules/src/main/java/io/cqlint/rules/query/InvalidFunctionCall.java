package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidFunctionCall extends RefusalRule {
    InvalidFunctionCall() {
        super(
                RefusalKind.FUNCTION_CALL,
                new RuleInfo(
                        "invalid-function-call",
                        Category.REFUSED,
                        Level.ERROR,
                        "A function, operator or cast that does not exist for these arguments.",
                        """
                CQL has few functions, and none for text. A call must match exactly one signature; where a
                bind marker leaves several, put its type before it, as in `(int) ?`.
                """,
                        """
                CREATE TABLE tracks (id int PRIMARY KEY, title text, seconds int);
                SELECT sum(title) FROM tracks WHERE id = ?;
                """,
                        """
                CREATE TABLE tracks (id int PRIMARY KEY, title text, seconds int);
                SELECT sum(seconds) FROM tracks WHERE id = ?;
                """));
    }
}
