package io.cqlint.rules.operations;

import io.cqlint.analysis.schema.Index;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.target.Feature;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;

final class ExperimentalFeature extends Rule implements Rule.OnTable {
    ExperimentalFeature() {
        super(new RuleInfo(
                "experimental-feature",
                Category.OPERATIONS,
                Level.NOTE,
                "A materialized view or a SASI index, which Cassandra marks experimental and has off by default since 4.0.",
                """
                A node refuses to create either until `cassandra.yaml` enables it. A view can drift from its table with no way to
                tell, and is mended only by building it again; a second table that the application writes has neither fault. SAI
                replaces SASI from Cassandra 5.0. The rule is silent for targets other than Apache Cassandra.
                """,
                """
                CREATE TABLE books (isbn text PRIMARY KEY, author text);
                CREATE MATERIALIZED VIEW books_by_author AS SELECT * FROM books
                  WHERE author IS NOT NULL AND isbn IS NOT NULL PRIMARY KEY (author, isbn);
                """,
                """
                CREATE TABLE books (isbn text PRIMARY KEY, author text);
                CREATE TABLE books_by_author (author text, isbn text, PRIMARY KEY (author, isbn));
                """));
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        if (!schema.target().has(Feature.EXPERIMENTAL_SWITCHES)) {
            return;
        }
        if (table.isView()) {
            reporter.draft(
                            table.definedAt(),
                            "Materialized views are experimental, and off by default since Cassandra 4.0")
                    .help("keep a second table with this key, and write both in a logged batch")
                    .report();
        }
        for (Index index : table.indexes()) {
            if (index.kind() == Index.Kind.SASI) {
                reporter.draft(
                                index.definedAt(),
                                "SASI indexes are experimental, and off by default since Cassandra 4.0")
                        .within(index.definedAt())
                        .help("use an SAI index on Cassandra 5.0, or a table keyed for the query")
                        .report();
            }
        }
    }
}
