package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidType extends RefusalRule {
    InvalidType() {
        super(
                RefusalKind.COLUMN_TYPE,
                new RuleInfo(
                        "invalid-type",
                        Category.REFUSED,
                        Level.ERROR,
                        "A type that cannot be made as written.",
                        """
                A vector needs at least one dimension. Durations have no order, so no set or map key can be one. A user type
                serves only its own keyspace and cannot contain itself. A type in single quotes must be a Java class that the
                server has.
                """,
                        """
                CREATE TABLE laps (runner text PRIMARY KEY, times set<duration>);
                """,
                        """
                CREATE TABLE laps (runner text PRIMARY KEY, times list<duration>);
                """));
    }
}
