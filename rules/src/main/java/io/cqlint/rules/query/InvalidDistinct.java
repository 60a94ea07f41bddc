package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidDistinct extends RefusalRule {
    InvalidDistinct() {
        super(
                RefusalKind.DISTINCT,
                new RuleInfo(
                        "invalid-distinct",
                        Category.REFUSED,
                        Level.ERROR,
                        "DISTINCT on anything but partition key and static columns.",
                        """
                `DISTINCT` lists partitions; it does not remove repeats. To list the distinct values of
                another column, keep a table with that column as its key.
                """,
                        """
                CREATE TABLE recipes (cook text, cuisine text, dish text, PRIMARY KEY (cook, cuisine, dish));
                SELECT DISTINCT cuisine FROM recipes;
                """,
                        """
                CREATE TABLE recipes (cook text, cuisine text, dish text, PRIMARY KEY (cook, cuisine, dish));
                SELECT DISTINCT cook FROM recipes;
                """));
    }
}
