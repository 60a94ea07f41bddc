package io.cqlint.analysis.query;

import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.verdict.Refused;
import io.cqlint.analysis.verdict.Unknowable;
import io.cqlint.grammar.tree.Query.Select;
import org.jspecify.annotations.Nullable;

/** Asks how a SELECT would fare on another table than the one that it names. */
public final class Trial {
    private Trial() {}

    /** The plan if the server would accept it there without ALLOW FILTERING; else null. */
    public static @Nullable AccessPlan plan(Select select, Table table, Scope scope) {
        try {
            ColumnNames.check(select, table);
            SelectCheck check = new SelectCheck(select, table, scope);
            Restrictions where = check.checkParts();
            AccessPlan plan = check.plan(where);
            if (!plan.filters().isEmpty()) {
                return null;
            }
            check.checkWhole(where, plan);
            return plan;
        } catch (Refused | Unknowable e) {
            return null;
        }
    }
}
