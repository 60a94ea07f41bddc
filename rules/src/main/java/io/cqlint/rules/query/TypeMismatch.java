package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class TypeMismatch extends RefusalRule {
    TypeMismatch() {
        super(
                RefusalKind.TYPE_MISMATCH,
                new RuleInfo(
                        "type-mismatch",
                        Category.REFUSED,
                        Level.ERROR,
                        "A value that does not fit its column's type.",
                        """
                A literal must be of the column's kind and within its range: a UUID has no quotes, a
                `timeuuid` is version 1, a date exists, a vector has its dimension, and a collection holds
                no null and no bind marker. JSON is checked in the same way.
                """,
                        """
                CREATE TABLE vouchers (ref uuid PRIMARY KEY, cents int);
                SELECT cents FROM vouchers WHERE ref = '7c1d2e3f-4a5b-4c6d-8e7f-9a0b1c2d3e4f';
                """,
                        """
                CREATE TABLE vouchers (ref uuid PRIMARY KEY, cents int);
                SELECT cents FROM vouchers WHERE ref = 7c1d2e3f-4a5b-4c6d-8e7f-9a0b1c2d3e4f;
                """));
    }
}
