package io.cqlint.analysis.query;

import io.cqlint.analysis.Scope;
import io.cqlint.analysis.schema.Table;
import io.cqlint.grammar.tree.Query.TableQuery;
import org.jspecify.annotations.Nullable;

/** The steps that every statement on one table goes through. It keeps what it has learnt if a later step refuses. */
abstract class TableCheck<Q extends TableQuery> {
    final Q query;
    final Table table;
    final Scope scope;
    private @Nullable Restrictions restrictions;
    private @Nullable AccessPlan plan;

    TableCheck(Q query, Table table, Scope scope) {
        this.query = query;
        this.table = table;
        this.scope = scope;
    }

    /** Checks what stays wrong whatever clauses are added, and reads the restrictions. */
    abstract Restrictions checkParts();

    abstract AccessPlan plan(Restrictions where);

    /** Checks what hangs on the statement as a whole. */
    abstract void checkWhole(Restrictions where, AccessPlan plan);

    final void run(boolean incomplete) {
        ColumnNames.check(query, table);
        Restrictions where = checkParts();
        restrictions = where;
        if (!incomplete) {
            AccessPlan planned = plan(where);
            plan = planned;
            checkWhole(where, planned);
        }
    }

    final TableAccess result() {
        return new TableAccess(query, table, restrictions, plan);
    }
}
