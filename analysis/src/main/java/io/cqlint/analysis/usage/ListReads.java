package io.cqlint.analysis.usage;

import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Query;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.List;

/** The changes to a list for which the server reads the whole list first. */
public final class ListReads {
    /** @param action a phrase that names the column */
    public record Read(Span span, String action) {}

    private ListReads() {}

    public static List<Read> of(TableAccess access) {
        List<Read> reads = new ArrayList<>(0);
        if (access.query() instanceof Query.Update update) {
            for (Query.Assignment assignment : update.assignments()) {
                if (assignment.target() instanceof Expression.ElementAccess) {
                    add(assignment.target(), assignment.span(), "Setting an element of %s by index", access, reads);
                } else if (assignment.operation() == Query.Operation.SUBTRACT) {
                    add(assignment.target(), assignment.span(), "Removing from %s by value", access, reads);
                }
            }
        } else if (access.query() instanceof Query.Delete delete) {
            for (Expression target : delete.targets()) {
                if (target instanceof Expression.ElementAccess) {
                    add(target, target.span(), "Removing from %s by index", access, reads);
                }
            }
        }
        return reads;
    }

    private static void add(Expression target, Span at, String action, TableAccess access, List<Read> reads) {
        String name = WrittenColumns.columnOf(target);
        Column column = name == null ? null : access.table().column(name);
        if (column != null && column.type() instanceof CqlType.ListOf) {
            reads.add(new Read(at, action.replace("%s", Prose.name(column.name()))));
        }
    }
}
