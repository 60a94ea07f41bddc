package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class DuplicateDefinition extends RefusalRule {
    DuplicateDefinition() {
        super(
                RefusalKind.DUPLICATE_DEFINITION,
                new RuleInfo(
                        "duplicate-definition",
                        Category.REFUSED,
                        Level.ERROR,
                        "A second definition of an object, a column or a field.",
                        """
                Names are unique within their keyspace, table or type. Change what exists with `ALTER`, or add `IF NOT EXISTS` to a
                script that is meant to run again.
                """,
                        """
                CREATE TABLE notes (id uuid PRIMARY KEY, body text);
                ALTER TABLE notes ADD body text;
                """,
                        """
                CREATE TABLE notes (id uuid PRIMARY KEY, body text);
                ALTER TABLE notes ADD title text;
                """));
    }
}
