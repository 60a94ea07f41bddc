package io.cqlint.analysis.ddl;

import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.value.Slot;
import io.cqlint.analysis.value.Values;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.analysis.verdict.Refused;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.Marker;

/** Values in DDL. They become part of the schema, so none can be bound. */
final class ConstantArguments {
    private ConstantArguments() {}

    static void check(Expression value, Slot slot, RefusalKind kind, Scope scope) {
        refuseMarkers(value, kind, scope);
        new Values(scope, null).check(value, slot);
    }

    static void refuseMarkers(Expression value, RefusalKind kind, Scope scope) {
        // A marker that is not in the source as written, such as Python's %s, is filled in before the server sees it.
        if (value instanceof Marker && scope.script().map().isVerbatim(value.span())) {
            throw new Refused(kind, value.span(), "a definition cannot have a bind marker", "write the value itself");
        }
        for (Expression child : value.children()) {
            refuseMarkers(child, kind, scope);
        }
    }
}
