package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidOption extends RefusalRule {
    InvalidOption() {
        super(
                RefusalKind.OPTION,
                new RuleInfo(
                        "invalid-option",
                        Category.REFUSED,
                        Level.ERROR,
                        "An option that does not exist, or a value that it does not take.",
                        """
                This covers the WITH clause and the maps of `compaction`, `compression` and `caching`. A class outside
                Cassandra's own packages may be installed on the nodes, so it and its options pass. An option of another version
                or server is `unsupported-by-target`.
                """,
                        """
                CREATE TABLE readings (id int PRIMARY KEY)
                  WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': 'WEEKS'};
                """,
                        """
                CREATE TABLE readings (id int PRIMARY KEY)
                  WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': 'DAYS'};
                """));
    }
}
