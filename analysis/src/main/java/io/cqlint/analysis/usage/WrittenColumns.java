package io.cqlint.analysis.usage;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Table;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.Expression.ElementAccess;
import io.cqlint.grammar.tree.Expression.FieldAccess;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.Query.Assignment;
import io.cqlint.grammar.tree.Query.Delete;
import io.cqlint.grammar.tree.Query.Insert;
import io.cqlint.grammar.tree.Query.Update;
import io.cqlint.grammar.tree.Query.Write;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which columns a write changes. */
public final class WrittenColumns {
    private WrittenColumns() {}

    /** Those outside the key, wholly or in part. None for a DELETE of rows, or an INSERT of JSON or of the key alone. */
    public static List<String> of(Write write, Table table) {
        List<String> names = new ArrayList<>();
        if (write instanceof Insert insert) {
            for (Name name : insert.columns()) {
                Column column = table.column(name.text());
                if (column != null && !column.isKey()) {
                    names.add(column.name());
                }
            }
        } else if (write instanceof Update update) {
            for (Assignment assignment : update.assignments()) {
                add(assignment.target(), names);
            }
        } else {
            for (Expression target : ((Delete) write).targets()) {
                add(target, names);
            }
        }
        return names;
    }

    /** The column that an expression is, or is an element or field of; null for anything else. */
    public static @Nullable String columnOf(Expression target) {
        Expression whole = target instanceof ElementAccess element
                ? element.target()
                : target instanceof FieldAccess field ? field.target() : target;
        return whole instanceof ColumnRef column ? column.name().text() : null;
    }

    private static void add(Expression target, List<String> names) {
        String name = columnOf(target);
        if (name != null) {
            names.add(name);
        }
    }
}
