package io.cqlint.rules.model;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.AccessPath;
import io.cqlint.analysis.query.AccessPlan;
import io.cqlint.analysis.query.Restriction;
import io.cqlint.analysis.query.Restrictions;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.role.ColumnRoles;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.text.Prose;
import io.cqlint.grammar.tree.Query.Select;
import io.cqlint.grammar.tree.Span;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.StatementNames;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

final class MultiPartitionAccess extends Rule implements Rule.OnAccess, Rule.NeedsTraffic {
    /** A shorter list costs a coordinator little, and a bound one is most often a page of ids. */
    private static final BigInteger LONG_LIST = BigInteger.valueOf(20);

    MultiPartitionAccess() {
        super(new RuleInfo(
                "multi-partition-access",
                Category.MODEL,
                Level.WARNING,
                "A SELECT, UPDATE or DELETE that touches more than one partition.",
                """
                One partition lives on a few replicas. `IN` on the partition key makes one coordinator wait for many of them, and
                a query without the partition key, with or without an index, asks the whole cluster. Either gets slower as the
                cluster grows. Send one query for each partition, concurrently, or keep a table keyed for the query.

                It is a warning for a look-up of one row in a legacy index, such as by its own id or an email address; for `IN` lists
                that are written out to more than 20 partitions; and for a scan or an index look-up on a table whose
                [rows per day are stated](../sizing.md). The others are notes: whoever lists or counts a whole table most often means
                to, and fetching a page of ids, or using an index as it was meant, is seldom a mistake. So are a `token()` range,
                `IN` on a bucket or shard column alone, a `DISTINCT` listing, a scan with `LIMIT`, and
                [code that serves no request](../advice.md#where-a-warning-is-a-note).

                It is silent for `IN` with one value, vector search and system tables.
                A scan that also filters is reported by `non-key-filtering` alone. ScyllaDB's indexes are global, so a look-up through one is a note,
                also in a project with just one sign of ScyllaDB.
                """,
                """
                CREATE TABLE carts (customer text PRIMARY KEY, total decimal);
                SELECT total FROM carts WHERE customer IN ('ana', 'ben', 'cy');
                """,
                """
                CREATE TABLE carts (customer text PRIMARY KEY, total decimal);
                SELECT total FROM carts WHERE customer = ?;
                """));
    }

    @Override
    public void check(TableAccess access, StatementFacts facts, Reporter reporter) {
        AccessPlan plan = access.plan();
        Restrictions where = access.restrictions();
        if (plan == null
                || where == null
                || plan.path() == AccessPath.ONE_PARTITION
                || access.table().isSystem()) {
            return;
        }
        if (plan.path() == AccessPath.LISTED_PARTITIONS) {
            reportListed(access, where, facts, reporter);
        } else if (plan.filters().isEmpty() && access.query() instanceof Select select && !select.isNearestSearch()) {
            reportSpread(select, access.table(), where, plan, facts, reporter);
        }
    }

    private static void reportListed(TableAccess access, Restrictions where, StatementFacts facts, Reporter reporter) {
        BigInteger partitions = BigInteger.ONE;
        boolean counted = true;
        boolean bucketsOnly = true;
        List<Restriction> lists = new ArrayList<>();
        StringJoiner factors = new StringJoiner(" × ", " (", ")");
        for (Restriction restriction : where.partition()) {
            if (restriction.kind() != Restriction.Kind.IN) {
                continue;
            }
            lists.add(restriction);
            bucketsOnly &= ColumnRoles.isBucket(restriction.column());
            counted &= restriction.values() != null;
            long count = restriction.distinctValues();
            partitions = partitions.multiply(BigInteger.valueOf(count));
            factors.add(Prose.number(count));
        }
        if (counted && partitions.compareTo(BigInteger.ONE) <= 0) {
            return;
        }
        String how = counted
                ? Prose.count(partitions, "partition") + (lists.size() > 1 ? factors.toString() : "")
                : "one partition for each value after IN";
        reporter.draft(
                        facts.locate(lists.get(0).span()),
                        "This " + StatementNames.of(access.query()) + " touches " + how
                                + ", all through one coordinator")
                .level(!bucketsOnly && partitions.compareTo(LONG_LIST) > 0 ? Level.WARNING : Level.NOTE)
                .label(access.table().key().definedAt(), "the primary key")
                .help("send one statement for each partition, concurrently")
                .report();
    }

    private static void reportSpread(
            Select select, Table table, Restrictions where, AccessPlan plan, StatementFacts facts, Reporter reporter) {
        boolean byToken = !where.token().isEmpty();
        boolean byIndex = plan.path() == AccessPath.INDEX;
        boolean globalIndex = byIndex && !facts.scope().target().has(Feature.NODE_LOCAL_INDEXES);
        String message = byToken
                ? "This SELECT reads a token range, which holds many partitions"
                : globalIndex
                        ? "This SELECT names no partition, so it reads the index and then the partition of each match"
                        : byIndex
                                ? "This SELECT names no partition, so it asks the index of every node"
                                : "This SELECT names no partition, so it scans all of " + Prose.name(table.name());
        boolean deliberate = byToken || (!byIndex && (select.distinct() || select.limit() != null));
        Span at = byToken
                ? where.token().get(0).span()
                : select.where().isEmpty()
                        ? select.table().span()
                        : select.where().get(0).span();
        boolean growsAsStated = reporter.settings().sized(table).sizing().rowsPerDay() != null;
        boolean costly = (growsAsStated && !globalIndex)
                || (byIndex
                        && Searches.asksEveryNodeForOneRow(
                                table,
                                plan,
                                where,
                                reporter.settings().likelyServer(facts.scope().target())));
        reporter.draft(facts.locate(at), message)
                .level(costly && !deliberate ? Level.WARNING : Level.NOTE)
                .label(table.key().definedAt(), "the primary key")
                .help(
                        deliberate
                                ? "keep it off the path of user requests"
                                : "restrict " + Column.list(where.unrestricted(table.partitionKey()))
                                        + " with =, or keep a table keyed for this query")
                .report();
    }
}
