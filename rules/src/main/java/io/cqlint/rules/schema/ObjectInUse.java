package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class ObjectInUse extends RefusalRule {
    ObjectInUse() {
        super(
                RefusalKind.IN_USE,
                new RuleInfo(
                        "object-in-use",
                        Category.REFUSED,
                        Level.ERROR,
                        "A DROP or ALTER of something that another object depends on.",
                        """
                Nothing cascades, except from DROP KEYSPACE and from a table to its indexes. Drop the index before its column,
                the view before its base table or any of its columns, and whatever uses a type or function before that. A type
                in a partition key cannot gain a field.
                """,
                        """
                CREATE TABLE books (isbn text PRIMARY KEY, author text);
                CREATE INDEX ON books (author);
                ALTER TABLE books DROP author;
                """,
                        """
                CREATE TABLE books (isbn text PRIMARY KEY, author text);
                CREATE INDEX ON books (author);
                DROP INDEX books_author_idx;
                ALTER TABLE books DROP author;
                """));
    }
}
