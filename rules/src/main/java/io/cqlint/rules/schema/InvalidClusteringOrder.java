package io.cqlint.rules.schema;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidClusteringOrder extends RefusalRule {
    InvalidClusteringOrder() {
        super(
                RefusalKind.CLUSTERING_ORDER,
                new RuleInfo(
                        "invalid-clustering-order",
                        Category.REFUSED,
                        Level.ERROR,
                        "A CLUSTERING ORDER that does not follow the clustering columns.",
                        """
                `CLUSTERING ORDER BY` sets the direction of the clustering columns, in the sequence that the primary key gives them.
                It cannot add a column to the order: partition keys are hashed, and other columns are not sorted at all.
                """,
                        """
                CREATE TABLE people (name text, born date, PRIMARY KEY ((name, born)))
                  WITH CLUSTERING ORDER BY (born ASC);
                """,
                        """
                CREATE TABLE people (name text, born date, PRIMARY KEY (name, born))
                  WITH CLUSTERING ORDER BY (born ASC);
                """));
    }
}
