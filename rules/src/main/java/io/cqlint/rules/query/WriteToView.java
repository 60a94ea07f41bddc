package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class WriteToView extends RefusalRule {
    WriteToView() {
        super(
                RefusalKind.VIEW_WRITE,
                new RuleInfo(
                        "write-to-view",
                        Category.REFUSED,
                        Level.ERROR,
                        "A write to a materialized view.",
                        """
                The server keeps a view in step with its base table, and nothing else may write to it.
                """,
                        """
                CREATE TABLE bikes (frame int PRIMARY KEY, maker text);
                CREATE MATERIALIZED VIEW bikes_by_maker AS SELECT * FROM bikes
                  WHERE maker IS NOT NULL AND frame IS NOT NULL PRIMARY KEY (maker, frame);
                DELETE FROM bikes_by_maker WHERE maker = ? AND frame = ?;
                """,
                        """
                CREATE TABLE bikes (frame int PRIMARY KEY, maker text);
                DELETE FROM bikes WHERE frame = ?;
                """));
    }
}
