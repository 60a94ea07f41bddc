package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidCounterWrite extends RefusalRule {
    InvalidCounterWrite() {
        super(
                RefusalKind.COUNTER_WRITE,
                new RuleInfo(
                        "invalid-counter-write",
                        Category.REFUSED,
                        Level.ERROR,
                        "A write that treats a counter as an ordinary column.",
                        """
                A counter is only ever added to or subtracted from. It cannot be inserted or set, and its
                writes take no TTL, timestamp or condition.
                """,
                        """
                CREATE TABLE plays (track int PRIMARY KEY, total counter);
                INSERT INTO plays (track, total) VALUES (?, 1);
                """,
                        """
                CREATE TABLE plays (track int PRIMARY KEY, total counter);
                UPDATE plays SET total = total + 1 WHERE track = ?;
                """));
    }
}
