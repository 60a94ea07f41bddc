package io.cqlint.rules.query;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class SyntaxErrorRule extends RefusalRule {
    SyntaxErrorRule() {
        super(
                RefusalKind.SYNTAX,
                new RuleInfo(
                        "syntax-error",
                        Category.REFUSED,
                        Level.ERROR,
                        "Text that is not CQL.",
                        """
                The finding names the habit behind the mistake where there is one: SQL that CQL lacks (`JOIN`, `OR`, subqueries,
                `OFFSET`, `DEFAULT`, `VARCHAR(n)`, `AUTO_INCREMENT`), a reserved word as a name, curly or double quotes
                around a string, a missing semicolon, or `#` comments. The statements after it are still checked.
                        For a server that cqlint was not [compared with](../targets.md), a word that it has not met is only a warning.
                """,
                        "CREATE TABLE plants (species VARCHAR(80) PRIMARY KEY);\n",
                        "CREATE TABLE plants (species text PRIMARY KEY);\n"));
    }

    @Override
    protected String opening(StatementFacts facts) {
        return facts.scope().target().server() + " cannot parse this";
    }
}
