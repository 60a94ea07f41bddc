package io.cqlint.analysis.query;

import io.cqlint.analysis.RefusalKind;
import io.cqlint.analysis.Scope;
import io.cqlint.analysis.schema.Table;
import io.cqlint.grammar.tree.Query.Select;

/** Gives the verdict on a SELECT. */
final class SelectCheck extends TableCheck<Select> {
    SelectCheck(Select query, Table table, Scope scope) {
        super(query, table, scope);
    }

    @Override
    Restrictions checkParts() {
        return RestrictionReader.read(query.where(), table, scope);
    }

    @Override
    AccessPlan plan(Restrictions where) {
        return ReadPlanner.plan(table, where, scope.target());
    }

    @Override
    void checkWhole(Restrictions where, AccessPlan plan) {
        if (query.allowFiltering() == null && !plan.filters().isEmpty()) {
            throw FilterWording.refuse(RefusalKind.FILTERING, plan.filters().get(0), table, where);
        }
        OrderCheck.check(query, table, where, plan, scope);
    }
}
