package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class UnknownObject extends RefusalRule {
    UnknownObject() {
        super(
                RefusalKind.UNKNOWN_OBJECT,
                new RuleInfo(
                        "unknown-object",
                        Category.REFUSED,
                        Level.ERROR,
                        "A type, index, keyspace or function that the schema does not have.",
                        """
                A name that is no native type is taken for a user type, which must be created first and in the same keyspace.
                Other databases' type names, such as `string` and `datetime`, are the usual cause.
                """,
                        "CREATE TABLE hikes (id int PRIMARY KEY, notes string);\n",
                        "CREATE TABLE hikes (id int PRIMARY KEY, notes text);\n"));
    }
}
