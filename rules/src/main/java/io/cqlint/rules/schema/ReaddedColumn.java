package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class ReaddedColumn extends RefusalRule {
    ReaddedColumn() {
        super(
                RefusalKind.READDED_COLUMN,
                new RuleInfo(
                        "readded-column",
                        Category.REFUSED,
                        Level.ERROR,
                        "A dropped column that is added again in another form.",
                        """
                Files on disk keep a dropped column's values, so the server remembers its type. A new column of that name must
                be able to read them, and be static only if the old one was. A dropped counter never comes back.
                """,
                        """
                CREATE TABLE parcels (id uuid PRIMARY KEY, weight int);
                ALTER TABLE parcels DROP weight;
                ALTER TABLE parcels ADD weight double;
                """,
                        """
                CREATE TABLE parcels (id uuid PRIMARY KEY, weight int);
                ALTER TABLE parcels DROP weight;
                ALTER TABLE parcels ADD kilograms double;
                """));
    }
}
