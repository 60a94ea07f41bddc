package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidAlter extends RefusalRule {
    InvalidAlter() {
        super(
                RefusalKind.ALTERATION,
                new RuleInfo(
                        "invalid-alter",
                        Category.REFUSED,
                        Level.ERROR,
                        "A change that would have to rewrite stored rows.",
                        """
                ALTER changes only the schema. So no type can change, no key column can be dropped, only key columns can be
                renamed, and a column whose user type is not frozen cannot be dropped. Add a new column or table, and copy the
                data.
                """,
                        """
                CREATE TABLE parcels (id uuid PRIMARY KEY, weight int);
                ALTER TABLE parcels RENAME weight TO grams;
                """,
                        """
                CREATE TABLE parcels (id uuid PRIMARY KEY, weight int);
                ALTER TABLE parcels ADD grams int;
                """));
    }
}
