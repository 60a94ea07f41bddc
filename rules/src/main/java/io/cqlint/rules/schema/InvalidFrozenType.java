package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidFrozenType extends RefusalRule {
    InvalidFrozenType() {
        super(
                RefusalKind.FROZEN_TYPE,
                new RuleInfo(
                        "invalid-frozen-type",
                        Category.REFUSED,
                        Level.ERROR,
                        "A type that must be frozen and is not, or the reverse.",
                        """
                A collection or user type is stored as one cell for each element or field, unless it is `frozen` into a single
                value. Cells do not nest, so whatever is inside one of them must be frozen. Simple types cannot be frozen, and a
                function's types are written without it.
                """,
                        """
                CREATE TABLE routes (id int PRIMARY KEY, legs list<list<text>>);
                """,
                        """
                CREATE TABLE routes (id int PRIMARY KEY, legs list<frozen<list<text>>>);
                """));
    }
}
