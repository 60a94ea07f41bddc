package io.cqlint.rules.operations;

import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;
import io.cqlint.rules.Threshold;

final class TooManyTables extends Rule implements Rule.OnSchema {
    TooManyTables() {
        super(new RuleInfo(
                "too-many-tables",
                Category.OPERATIONS,
                Level.WARNING,
                "A schema with more than 200 tables.",
                """
                Every table and view takes memory on every node whether it is used or not, and is flushed, compacted and repaired
                by itself. Hundreds of them usually come from a table for each tenant or period, which belongs in the partition key
                instead. 200 is the limit that DataStax Astra sets; Cassandra has none by default.

                The finding is on the first table past the limit. The example lowers the limit to stay short.
                """,
                """
                -- file: cqlint.toml
                [thresholds]
                tables = 2
                -- file: schema.cql
                CREATE TABLE invoices_acme (id uuid PRIMARY KEY, cents bigint);
                CREATE TABLE invoices_globex (id uuid PRIMARY KEY, cents bigint);
                CREATE TABLE invoices_initech (id uuid PRIMARY KEY, cents bigint);
                """,
                """
                CREATE TABLE invoices (tenant text, id uuid, cents bigint, PRIMARY KEY ((tenant, id)));
                """));
    }

    @Override
    public void check(SchemaFacts schema, Reporter reporter) {
        long limit = reporter.settings().threshold(Threshold.TABLES);
        int count = 0;
        Table firstPast = null;
        for (Table table : schema.schema().tables().all()) {
            if (!table.isSystem() && count++ == limit) {
                firstPast = table;
            }
        }
        if (firstPast != null) {
            reporter.draft(
                            firstPast.definedAt(),
                            "This schema has " + Prose.count(count, "table") + ", more than " + Prose.number(limit)
                                    + ", and each takes memory on every node")
                    .within(firstPast.identity().statement())
                    .help("merge tables of the same shape, with the tenant or period in the partition key")
                    .report();
        }
    }
}
