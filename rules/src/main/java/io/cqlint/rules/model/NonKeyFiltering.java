package io.cqlint.rules.model;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.AccessPlan;
import io.cqlint.analysis.query.FilterWording;
import io.cqlint.analysis.query.Restrictions;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.suggest.Remedy;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.RefusalRule;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import org.jspecify.annotations.Nullable;

final class NonKeyFiltering extends RefusalRule implements Rule.OnAccess, Rule.NeedsTraffic {
    NonKeyFiltering() {
        super(
                RefusalKind.FILTERING,
                new RuleInfo(
                        "non-key-filtering",
                        Category.MODEL,
                        Level.ERROR,
                        "A restriction that neither the primary key nor an index serves.",
                        """
                Cassandra finds rows by the whole partition key and then by the clustering columns in their order. Anything else
                it can only check by reading rows and throwing most away: a regular column, part of the partition key, a
                clustering column without a partition or after a gap or a range, a second column with a legacy index.

                Without `ALLOW FILTERING` the server refuses the query, which is an error. With it, the cost grows with the data
                and not with the result. Keep a table whose key fits the query: [`cqlint suggest`](../suggest.md) prints it.

                A scan with `ALLOW FILTERING` is a warning if it searches for a value, or if its table gains rows as time passes.
                An index on a flag or a status counts as a scan. A filter on a look-up that [asks every node](multi-partition-access.md)
                for one row is a warning too. The others are notes: a listing by a flag, a status or a part of the partition key
                that is no id, a sweep for the rows before some time, and a filter on named partitions, a token range or the other
                matches of an index.
                """,
                        """
                CREATE TABLE users (id uuid PRIMARY KEY, email text);
                SELECT id FROM users WHERE email = ?;
                """,
                        """
                CREATE TABLE users_by_email (email text, id uuid, PRIMARY KEY (email, id));
                SELECT id FROM users_by_email WHERE email = ?;
                """));
    }

    @Override
    protected @Nullable String help(Refusal refusal, StatementFacts facts) {
        return Remedy.withTable(refusal.help(), facts);
    }

    @Override
    public void check(TableAccess access, StatementFacts facts, Reporter reporter) {
        AccessPlan plan = access.plan();
        Restrictions where = access.restrictions();
        Table table = access.table();
        if (plan == null
                || where == null
                || plan.filters().isEmpty()
                || table.isSystem()
                || table.doubts().anything()) {
            return;
        }
        AccessPlan.Filter filter = plan.filters().get(0);
        String reads = switch (plan.path()) {
            case ONE_PARTITION -> "one partition";
            case LISTED_PARTITIONS -> "each listed partition";
            case INDEX ->
                facts.scope().target().has(Feature.NODE_LOCAL_INDEXES)
                        ? "index matches from every node"
                        : "the matches of an index";
            case SCAN -> where.token().isEmpty() ? "a scan of the whole table" : "a scan of a token range";
        };
        boolean costly = switch (plan.path()) {
            case ONE_PARTITION, LISTED_PARTITIONS -> false;
            case INDEX ->
                Searches.asksEveryNodeForOneRow(
                                table,
                                plan,
                                where,
                                reporter.settings().likelyServer(facts.scope().target()))
                        || (Searches.indexNarrowsLittle(plan, where) && Searches.scansForFewRows(table, where));
            case SCAN -> Searches.scansForFewRows(table, where);
        };
        reporter.draft(
                        facts.locate(filter.restriction().span()),
                        "This SELECT filters " + reads + ": " + FilterWording.reason(filter, table, where))
                .level(costly ? Level.WARNING : Level.NOTE)
                .label(table.key().definedAt(), "the primary key")
                .help(Remedy.withTable(FilterWording.help(filter, table, where), facts))
                .report();
    }
}
