package io.cqlint.analysis.suggest;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.AccessPlan;
import io.cqlint.analysis.query.Restrictions;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.TableSizing;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.verdict.Refused;
import io.cqlint.analysis.verdict.Unknowable;
import io.cqlint.grammar.tree.Query.Select;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The short form of a suggestion, for a finding's help. It looks at one table's relatives only, and prints no script. */
public final class Remedy {
    private Remedy() {}

    /** The direct help, followed by the table that serves the statement if it is a whole SELECT and one can. */
    public static @Nullable String withTable(@Nullable String direct, StatementFacts facts) {
        TableAccess access = facts.accesses().size() == 1 ? facts.accesses().get(0) : null;
        Restrictions where = access == null ? null : access.restrictions();
        if (access == null
                || where == null
                || !(access.query() instanceof Select select)
                || facts.parsed().incomplete()
                || access.table().isSystem()) {
            return direct;
        }
        AccessPlan plan = access.plan();
        ExistingAnswer own = plan == null
                ? null
                : ExistingAnswer.byNamingBuckets(new WantedQuery(
                        "this query", select, access.table(), where, plan, facts.scope(), TableSizing.NONE));
        if (own != null) {
            return direct; // a table without the buckets would be a worse one
        }
        String table = table(select, access.table(), where, facts.scope());
        return table == null ? direct : direct == null ? table : direct + "; " + table;
    }

    private static @Nullable String table(Select select, Table table, Restrictions where, Scope scope) {
        try {
            KeyDesign design = KeyDesigner.design(select, table, where, scope);
            Table existing = Relatives.serving(select, table, where, design.listed(), scope);
            if (existing != null) {
                return Prose.name(existing.name()) + " already serves this query";
            }
            new Volatility(column -> false).refuseQueue(design, table);
            String order = select.orderings().isEmpty() ? null : design.clusteringOrder();
            return "`cqlint suggest` prints " + Prose.name(NewTable.name(design, table, scope.schema(), Set.of()))
                    + ", which serves this query with `" + design.primaryKey() + "`"
                    + (order == null ? "" : " and `" + order + "`");
        } catch (NoDesign | Refused | Unknowable e) {
            return null;
        }
    }
}
