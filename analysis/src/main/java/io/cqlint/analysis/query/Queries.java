package io.cqlint.analysis.query;

import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.BuiltInKeyspaces;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.Refused;
import io.cqlint.analysis.verdict.Unknowable;
import io.cqlint.grammar.tree.Query;
import io.cqlint.grammar.tree.Query.Batch;
import io.cqlint.grammar.tree.Query.Select;
import io.cqlint.grammar.tree.Query.TableQuery;
import io.cqlint.grammar.tree.Query.Write;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives the verdict on a SELECT, a write or a batch. */
public final class Queries {
    private Queries() {}

    /** Adds to {@code accesses} what is known of each statement, even if it then throws. */
    public static void check(Query query, boolean incomplete, Scope scope, List<TableAccess> accesses) {
        if (query instanceof TableQuery single) {
            check(single, null, incomplete, scope, accesses);
            return;
        }
        Batch batch = (Batch) query;
        if (scope.target().has(Feature.QUOTAS)) {
            Quotas.check(batch);
        }
        List<Refusal> refusals = new ArrayList<>();
        Unknowable unknown = null;
        for (Write write : batch.writes()) {
            try {
                check(write, batch, incomplete, scope, accesses);
            } catch (Refused e) {
                refusals.addAll(e.refusals());
            } catch (Unknowable e) {
                unknown = e;
            }
        }
        if (refusals.stream().allMatch(refusal -> refusal.unless() != null)) {
            BatchCheck.check(batch, accesses, scope);
        }
        if (!refusals.isEmpty()) {
            throw new Refused(refusals);
        }
        if (unknown != null) {
            throw unknown;
        }
    }

    private static void check(
            TableQuery query, @Nullable Batch batch, boolean incomplete, Scope scope, List<TableAccess> accesses) {
        Table table = tableOf(query, incomplete, scope);
        Restrictions where = null;
        AccessPlan plan = null;
        try {
            ColumnNames.check(query, table);
            if (query instanceof Write) {
                BuiltInKeyspaces.checkWritable(table, query.table().span());
            }
            TableCheck<?> check = query instanceof Select select
                    ? new SelectCheck(select, table, scope)
                    : new WriteCheck((Write) query, table, scope, incomplete, batch);
            where = check.checkParts();
            if (!incomplete) {
                plan = check.plan(where);
                check.checkWhole(where, plan);
                check.checkSearch(where);
            }
        } finally {
            accesses.add(new TableAccess(query, table, where, plan));
        }
    }

    /** If the table cannot be told, still refuses what no table would accept. */
    private static Table tableOf(TableQuery query, boolean incomplete, Scope scope) {
        try {
            return scope.table(query.table());
        } catch (Unknowable e) {
            if (query instanceof Query.Insert insert && !incomplete) {
                ColumnWrites.checkValueCount(insert);
            }
            throw e;
        }
    }
}
