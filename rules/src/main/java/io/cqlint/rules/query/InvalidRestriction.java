package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidRestriction extends RefusalRule {
    InvalidRestriction() {
        super(
                RefusalKind.RESTRICTION,
                new RuleInfo(
                        "invalid-restriction",
                        Category.REFUSED,
                        Level.ERROR,
                        "A WHERE relation that the column or the statement does not allow, even with ALLOW FILTERING.",
                        """
                Each operator fits some columns only: `CONTAINS` a collection, `LIKE` a SASI index, a tuple consecutive clustering
                columns, `token()` the whole partition key. A column takes one relation, or the two ends of a range. `!=` and
                `null` cannot be searched for, and a write allows fewer relations than a read.
                """,
                        """
                CREATE TABLE tasks (board text, rank int, title text, PRIMARY KEY (board, rank));
                SELECT title FROM tasks WHERE board = ? AND rank != 0;
                """,
                        """
                CREATE TABLE tasks (board text, rank int, title text, PRIMARY KEY (board, rank));
                SELECT title FROM tasks WHERE board = ? AND rank > 0;
                """));
    }
}
