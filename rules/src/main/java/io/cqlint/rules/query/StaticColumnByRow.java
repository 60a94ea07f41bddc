package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class StaticColumnByRow extends RefusalRule {
    StaticColumnByRow() {
        super(
                RefusalKind.STATIC_ACCESS,
                new RuleInfo(
                        "static-column-by-row",
                        Category.REFUSED,
                        Level.ERROR,
                        "A statement on static columns alone that names a row.",
                        """
                A static column has one value for the whole partition. A statement that reads or changes
                nothing else must not restrict clustering columns.
                """,
                        """
                CREATE TABLE squads (squad text, shirt int, coach text STATIC, player text, PRIMARY KEY (squad, shirt));
                UPDATE squads SET coach = ? WHERE squad = ? AND shirt = ?;
                """,
                        """
                CREATE TABLE squads (squad text, shirt int, coach text STATIC, player text, PRIMARY KEY (squad, shirt));
                UPDATE squads SET coach = ? WHERE squad = ?;
                """));
    }
}
