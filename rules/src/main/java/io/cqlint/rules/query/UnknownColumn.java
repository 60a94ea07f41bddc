package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class UnknownColumn extends RefusalRule {
    UnknownColumn() {
        super(
                RefusalKind.UNKNOWN_COLUMN,
                new RuleInfo(
                        "unknown-column",
                        Category.REFUSED,
                        Level.ERROR,
                        "A column or field that its table or type does not have.",
                        """
                Names are folded to lower case unless they are in double quotes, so a column created as `"trackingCode"` must be
                quoted everywhere. If a migration dropped or renamed the column, the finding links to it.
                """,
                        """
                CREATE TABLE parcels ("trackingCode" text PRIMARY KEY, grams int);
                SELECT grams FROM parcels WHERE trackingCode = ?;
                """,
                        """
                CREATE TABLE parcels ("trackingCode" text PRIMARY KEY, grams int);
                SELECT grams FROM parcels WHERE "trackingCode" = ?;
                """));
    }
}
