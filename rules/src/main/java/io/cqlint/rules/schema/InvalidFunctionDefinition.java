package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidFunctionDefinition extends RefusalRule {
    InvalidFunctionDefinition() {
        super(
                RefusalKind.FUNCTION_DEFINITION,
                new RuleInfo(
                        "invalid-function-definition",
                        Category.REFUSED,
                        Level.ERROR,
                        "A user function or aggregate whose parts do not fit together.",
                        """
                An aggregate's state function takes the state and the aggregate's arguments, and returns the state. If it
                returns null on null input, the aggregate needs an `INITCOND`. `OR REPLACE` cannot change a result's type or the
                handling of null. A function's body is not compiled.
                """,
                        """
                CREATE FUNCTION plus (a int, b int) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java AS 'return a + b;';
                CREATE AGGREGATE total (int) SFUNC plus STYPE int;
                """,
                        """
                CREATE FUNCTION plus (a int, b int) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java AS 'return a + b;';
                CREATE AGGREGATE total (int) SFUNC plus STYPE int INITCOND 0;
                """));
    }
}
