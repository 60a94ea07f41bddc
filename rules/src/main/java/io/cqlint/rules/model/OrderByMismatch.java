package io.cqlint.rules.model;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.AccessPath;
import io.cqlint.analysis.query.AccessPlan;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.suggest.Remedy;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.grammar.tree.Query.Select;
import io.cqlint.grammar.tree.Span;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import org.jspecify.annotations.Nullable;

final class OrderByMismatch extends RefusalRule implements Rule.OnAccess {
    OrderByMismatch() {
        super(
                RefusalKind.ORDER_BY,
                new RuleInfo(
                        "order-by-mismatch",
                        Category.MODEL,
                        Level.ERROR,
                        "An ORDER BY that the clustering order cannot give.",
                        """
                Cassandra does not sort. It reads one partition forwards or backwards, so `ORDER BY` must name the clustering
                columns in their sequence, either all in their stored direction or all reversed. Columns fixed with `=` may be
                left out. Other orders are refused, as is ordering without a partition or through an index.
                [`cqlint suggest`](../suggest.md) prints a table that is stored in the order asked for.

                Ordering over several partitions listed with `IN` is a warning: the server refuses it while the result is paged,
                which every driver does by default, whatever the `LIMIT`.
                """,
                        """
                CREATE TABLE readings (station text, year int, month int, mean double, PRIMARY KEY (station, year, month))
                  WITH CLUSTERING ORDER BY (year DESC, month DESC);
                SELECT mean FROM readings WHERE station = ? ORDER BY year ASC, month DESC;
                """,
                        """
                CREATE TABLE readings (station text, year int, month int, mean double, PRIMARY KEY (station, year, month))
                  WITH CLUSTERING ORDER BY (year DESC, month DESC);
                SELECT mean FROM readings WHERE station = ? ORDER BY year ASC, month ASC;
                """));
    }

    @Override
    protected String opening(StatementFacts facts) {
        return facts.scope().target().server() + " rejects this ORDER BY";
    }

    @Override
    protected @Nullable String help(Refusal refusal, StatementFacts facts) {
        return Remedy.withTable(refusal.help(), facts);
    }

    @Override
    public void check(TableAccess access, StatementFacts facts, Reporter reporter) {
        AccessPlan plan = access.plan();
        Span clause = access.query() instanceof Select select ? select.orderBy() : null;
        if (clause != null && plan != null && plan.path() == AccessPath.LISTED_PARTITIONS) {
            reporter.draft(
                            facts.locate(clause),
                            "This ORDER BY spans several partitions, which fails under the drivers' default paging, whatever the LIMIT")
                    .level(Level.WARNING)
                    .help("sort in the client, or turn paging off for this query")
                    .report();
        }
    }
}
