package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidPrimaryKey extends RefusalRule {
    InvalidPrimaryKey() {
        super(
                RefusalKind.PRIMARY_KEY,
                new RuleInfo(
                        "invalid-primary-key",
                        Category.REFUSED,
                        Level.ERROR,
                        "A primary key that is missing, repeated, or made of unfit columns.",
                        """
                A table has exactly one primary key, made of its own columns, each once. A key column is one ordered value, so it
                cannot be a counter, a duration, a static column, or a collection or user type that is not frozen.
                """,
                        "CREATE TABLE routes (stops list<text> PRIMARY KEY, km int);\n",
                        "CREATE TABLE routes (stops frozen<list<text>> PRIMARY KEY, km int);\n"));
    }
}
