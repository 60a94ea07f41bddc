package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidCounterColumn extends RefusalRule {
    InvalidCounterColumn() {
        super(
                RefusalKind.COUNTER_COLUMN,
                new RuleInfo(
                        "invalid-counter-column",
                        Category.REFUSED,
                        Level.ERROR,
                        "A counter where only other types can be, or beside them.",
                        """
                Counters are stored and replicated in a way of their own. A table that has one holds only counters outside its
                primary key, and has no default TTL. No collection, tuple or user type can hold a counter.
                """,
                        """
                CREATE TABLE pages (url text PRIMARY KEY, title text, views counter);
                """,
                        """
                CREATE TABLE pages (url text PRIMARY KEY, title text);
                CREATE TABLE page_views (url text PRIMARY KEY, views counter);
                """));
    }
}
