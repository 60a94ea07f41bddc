package io.cqlint.rules.operations;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.TableSizing;
import io.cqlint.analysis.sizing.Amounts;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;
import io.cqlint.rules.Threshold;
import java.math.BigInteger;
import java.util.Objects;

final class LargeValue extends Rule implements Rule.OnTable {
    LargeValue() {
        super(new RuleInfo(
                "large-value",
                Category.OPERATIONS,
                Level.WARNING,
                "A value stated at more than 1 MB, or a collection at more than 1,000 elements.",
                """
                A value or a collection is not paged: a read holds all of it in memory on each replica and on the coordinator. By
                default, a node refuses a write of more than 16 MiB. Split it over rows, which are paged.

                The sizes are [those that you state](../sizing.md) with `avg-bytes` and `elements`.
                """,
                """
                CREATE TABLE accounts (
                  id uuid PRIMARY KEY,
                  followers set<uuid> -- cqlint: elements=90_000
                );
                """,
                """
                CREATE TABLE followers (account uuid, follower uuid, PRIMARY KEY (account, follower));
                """));
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        if (table.sizing().columns().isEmpty() || table.isView()) {
            return;
        }
        long mostBytes = reporter.settings().threshold(Threshold.VALUE_BYTES);
        long mostElements = reporter.settings().threshold(Threshold.COLLECTION_ELEMENTS);
        for (Column column : table.columns()) {
            TableSizing.ColumnSizing stated = table.sizing().column(column.name());
            boolean collection = column.type().isCollection();
            BigInteger elements = collection && stated.elements() != null ? stated.elements() : BigInteger.ONE;
            BigInteger bytes = elements.multiply(Objects.requireNonNullElse(stated.averageBytes(), BigInteger.ZERO));
            String size = elements.compareTo(BigInteger.valueOf(mostElements)) > 0
                    ? Prose.count(elements, "element") + ", more than " + Prose.number(mostElements)
                    : bytes.compareTo(BigInteger.valueOf(mostBytes)) > 0
                            ? Amounts.bytes(bytes) + ", more than " + Amounts.bytes(mostBytes)
                            : null;
            if (size != null) {
                reporter.draft(
                                column.definedAt(),
                                Prose.name(column.name()) + " is stated to hold " + size + ", and is read whole")
                        .help(
                                collection
                                        ? "keep the elements as rows of a table of their own"
                                        : "split it into chunks over several rows, or keep it in an object store")
                        .report();
            }
        }
    }
}
