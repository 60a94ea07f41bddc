package io.cqlint.analysis.query;

import io.cqlint.analysis.Scope;
import io.cqlint.analysis.schema.Table;
import io.cqlint.grammar.tree.Query;
import io.cqlint.grammar.tree.Query.Batch;
import io.cqlint.grammar.tree.Query.Select;
import io.cqlint.grammar.tree.Query.TableQuery;
import io.cqlint.grammar.tree.Query.Write;
import java.util.List;

/** Gives the verdict on a SELECT, a write or a batch. */
public final class Queries {
    private Queries() {}

    /** Adds to {@code accesses} what is known of each statement, even if it then throws. */
    public static void check(Query query, boolean incomplete, Scope scope, List<TableAccess> accesses) {
        if (query instanceof TableQuery single) {
            check(single, incomplete, scope, accesses);
        } else {
            for (Write write : ((Batch) query).writes()) {
                check(write, incomplete, scope, accesses);
            }
        }
    }

    static void check(TableQuery query, boolean incomplete, Scope scope, List<TableAccess> accesses) {
        Table table = scope.table(query.table());
        TableCheck<?> check = query instanceof Select select
                ? new SelectCheck(select, table, scope)
                : new WriteCheck((Write) query, table, scope);
        try {
            check.run(incomplete);
        } finally {
            accesses.add(check.result());
        }
    }
}
