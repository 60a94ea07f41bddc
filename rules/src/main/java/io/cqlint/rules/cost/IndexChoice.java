package io.cqlint.rules.cost;

import io.cqlint.analysis.role.ColumnRoles;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Index;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;
import java.math.BigInteger;

final class IndexChoice extends Rule implements Rule.OnTable {

    IndexChoice() {
        super(new RuleInfo(
                "index-choice",
                Category.COST,
                Level.NOTE,
                "A legacy secondary index on a near-unique or two-valued column.",
                """
                Each node indexes only its own rows. To find a near-unique value, such as a UUID, a time or an email address, the
                query asks nearly every node for one row. With two values, the index is two huge partitions on each node. A table
                keyed by the column finds a unique value on one node; an SAI index, from Cassandra 5.0, copes with few values.

                ScyllaDB's indexes are global, so near-unique columns are not reported there.
                """,
                """
                CREATE TABLE members (id uuid PRIMARY KEY, email text);
                CREATE INDEX ON members (email);
                """,
                """
                CREATE TABLE members (id uuid PRIMARY KEY, email text);
                CREATE TABLE members_by_email (email text PRIMARY KEY, id uuid);
                """));
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        for (Index index : table.indexes()) {
            Column column =
                    index.kind() == Index.Kind.LEGACY && index.column() != null ? table.column(index.column()) : null;
            if (column == null) {
                continue;
            }
            BigInteger distinct = table.sizing().column(column.name()).distinct();
            String name = Prose.name(column.name());
            if (column.type() == NativeType.BOOLEAN || (distinct != null && distinct.compareTo(BigInteger.TWO) <= 0)) {
                reporter.draft(
                                index.definedAt(),
                                "This index on " + name + " has two values at most, each a huge partition"
                                        + (schema.target().has(Feature.NODE_LOCAL_INDEXES) ? " on every node" : ""))
                        .within(index.definedAt())
                        .help("keep the rows of the rare value in a table of their own, or filter inside one partition")
                        .report();
            } else if (distinct == null
                    && ColumnRoles.isNearUnique(column)
                    && schema.target().has(Feature.NODE_LOCAL_INDEXES)) {
                reporter.draft(
                                index.definedAt(),
                                "This index on " + name
                                        + " seems near-unique, so a look-up asks nearly every node for a few rows")
                        .within(index.definedAt())
                        .help("keep a table with " + name + " as its partition key")
                        .report();
            }
        }
    }
}
