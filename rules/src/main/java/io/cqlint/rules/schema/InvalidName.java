package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidName extends RefusalRule {
    InvalidName() {
        super(
                RefusalKind.NAME,
                new RuleInfo(
                        "invalid-name",
                        Category.REFUSED,
                        Level.ERROR,
                        "A name that the server does not allow for this kind of object.",
                        """
                Keyspaces, tables, views and indexes become folders and files, so their names have only ASCII letters, digits
                and underscores, even in quotes, and a limited length. Some words are kept from user types and functions unless
                quoted.
                """,
                        """
                CREATE TABLE "order-lines" (id uuid PRIMARY KEY);
                """,
                        """
                CREATE TABLE order_lines (id uuid PRIMARY KEY);
                """));
    }
}
