package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class BuiltInKeyspaceChange extends RefusalRule {
    BuiltInKeyspaceChange() {
        super(
                RefusalKind.BUILT_IN_KEYSPACE,
                new RuleInfo(
                        "built-in-keyspace",
                        Category.REFUSED,
                        Level.ERROR,
                        "A change to the server's own keyspaces.",
                        """
                The schemas of `system`, `system_schema` and the virtual keyspaces are fixed, and most virtual tables can only
                be read. A dump made with `DESCRIBE FULL SCHEMA` holds these keyspaces; `DESCRIBE SCHEMA` leaves them out.
                """,
                        """
                CREATE TABLE system.deployments (id uuid PRIMARY KEY);
                """,
                        """
                CREATE TABLE deployments (id uuid PRIMARY KEY);
                """));
    }
}
