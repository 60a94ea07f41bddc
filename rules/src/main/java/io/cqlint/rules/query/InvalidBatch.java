package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidBatch extends RefusalRule {
    InvalidBatch() {
        super(
                RefusalKind.BATCH,
                new RuleInfo(
                        "invalid-batch",
                        Category.REFUSED,
                        Level.ERROR,
                        "Statements that cannot share a batch.",
                        """
                Counters go in a `COUNTER` batch of their own. A batch with a condition writes to one
                partition of one table. A timestamp is given on the batch or on its statements, and a TTL
                only on statements.
                """,
                        """
                CREATE TABLE plays (track int PRIMARY KEY, total counter);
                BEGIN BATCH
                  UPDATE plays SET total = total + 1 WHERE track = 1;
                APPLY BATCH;
                """,
                        """
                CREATE TABLE plays (track int PRIMARY KEY, total counter);
                BEGIN COUNTER BATCH
                  UPDATE plays SET total = total + 1 WHERE track = 1;
                APPLY BATCH;
                """));
    }
}
