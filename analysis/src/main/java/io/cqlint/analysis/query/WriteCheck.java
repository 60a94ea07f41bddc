package io.cqlint.analysis.query;

import io.cqlint.analysis.Prose;
import io.cqlint.analysis.Refusal;
import io.cqlint.analysis.RefusalKind;
import io.cqlint.analysis.Scope;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.Query.Insert;
import io.cqlint.grammar.tree.Query.Write;
import io.cqlint.grammar.tree.Relation;
import io.cqlint.grammar.tree.Relation.Operator;
import java.util.ArrayList;
import java.util.List;

/** Gives the verdict on an INSERT, UPDATE or DELETE. */
final class WriteCheck extends TableCheck<Write> {
    WriteCheck(Write query, Table table, Scope scope) {
        super(query, table, scope);
    }

    @Override
    Restrictions checkParts() {
        if (!(query instanceof Insert insert)) {
            return RestrictionReader.read(query.where(), table, scope);
        }
        List<Relation> key = new ArrayList<>();
        for (int i = 0; i < Math.min(insert.columns().size(), insert.values().size()); i++) {
            Name name = insert.columns().get(i);
            Column column = table.column(name.text());
            if (column != null && column.isKey()) {
                key.add(new Relation(
                        new ColumnRef(name), Operator.EQ, insert.values().get(i), name.span()));
            }
        }
        return RestrictionReader.read(key, table, scope);
    }

    @Override
    AccessPlan plan(Restrictions where) {
        return new AccessPlan(ReadPlanner.pathByKey(where), List.of(), List.of());
    }

    @Override
    void checkWhole(Restrictions where, AccessPlan plan) {
        List<Column> missing = where.unrestricted(table.partitionKey());
        if (!missing.isEmpty() && !(query instanceof Insert insert && insert.json() != null)) {
            throw new Refusal(
                            RefusalKind.INCOMPLETE_KEY,
                            query.table().span(),
                            "a write names its partition, and this one lacks " + Prose.names(missing),
                            null)
                    .labelled(table.key().definedAt(), "the primary key")
                    .raise();
        }
    }
}
