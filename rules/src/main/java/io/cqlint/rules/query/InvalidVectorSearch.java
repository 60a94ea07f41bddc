package io.cqlint.rules.query;

import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.RuleInfo;

final class InvalidVectorSearch extends RefusalRule {
    InvalidVectorSearch() {
        super(
                RefusalKind.VECTOR_SEARCH,
                new RuleInfo(
                        "invalid-vector-search",
                        Category.REFUSED,
                        Level.ERROR,
                        "An ANN search that the server cannot run.",
                        """
                `ORDER BY ... ANN OF` needs a vector of floats with an SAI index, and a `LIMIT`. Other
                restrictions must be served by the key or by indexes, and the result cannot be aggregated or
                ordered further.
                """,
                        """
                CREATE TABLE photos (id uuid PRIMARY KEY, look vector<float, 2>);
                SELECT id FROM photos ORDER BY look ANN OF [0.1, 0.9] LIMIT 5;
                """,
                        """
                CREATE TABLE photos (id uuid PRIMARY KEY, look vector<float, 2>);
                CREATE INDEX ON photos (look) USING 'sai';
                SELECT id FROM photos ORDER BY look ANN OF [0.1, 0.9] LIMIT 5;
                """));
    }
}
