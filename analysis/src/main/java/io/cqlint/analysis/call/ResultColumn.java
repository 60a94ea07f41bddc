package io.cqlint.analysis.call;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Doubts;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.analysis.usage.WrittenColumns;
import io.cqlint.analysis.value.Selection;
import io.cqlint.analysis.verdict.Refused;
import io.cqlint.analysis.verdict.Unknowable;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Query;
import io.cqlint.grammar.tree.Query.Select;
import io.cqlint.grammar.tree.Relation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One column of a statement's result.
 *
 * @param name null where the server makes one up, as for a function without an alias
 */
public record ResultColumn(@Nullable String name, CqlType type) {

    /** The columns of a SELECT in order, or null if they are not known. Without the table, their types are not. */
    public static @Nullable List<ResultColumn> of(Select select, @Nullable Table table, Scope scope) {
        if (select.json()) {
            return List.of(new ResultColumn("[json]", NativeType.TEXT));
        }
        if (select.selectors().isEmpty()) {
            return table == null ? null : ofWholeRow(table);
        }
        List<ResultColumn> columns = new ArrayList<>();
        try {
            for (Query.Selector selector : select.selectors()) {
                if (selector.value() instanceof Expression.Hole
                        || (selector.value() instanceof Expression.ColumnRef column
                                && column.name().isHole())
                        || (selector.alias() != null && selector.alias().isHole())) {
                    return null;
                }
                CqlType type =
                        table == null ? new CqlType.Unknown("?") : new Selection(scope, table).add(selector.value());
                columns.add(new ResultColumn(nameOf(selector), type));
            }
        } catch (Refused | Unknowable e) {
            return null;
        }
        return columns;
    }

    /** What follows {@code [applied]} when a write finds a row that fails its condition; null if that is not known. */
    public static @Nullable List<ResultColumn> ofFailedCondition(Query.Write write, Table table) {
        Query.Condition condition = write.condition();
        if (condition != null && write instanceof Query.Insert) {
            return table.columns().stream().anyMatch(Column::isStatic) ? null : ofWholeRow(table);
        }
        Set<ResultColumn> columns = new LinkedHashSet<>();
        for (Relation relation : condition == null ? List.<Relation>of() : condition.relations()) {
            String name = WrittenColumns.columnOf(relation.subject());
            Column column = name == null ? null : table.column(name);
            if (column == null) {
                return null;
            }
            columns.add(of(column));
        }
        return columns.isEmpty() ? null : List.copyOf(columns);
    }

    /** The key, then the static and the regular columns, each in name order. */
    private static @Nullable List<ResultColumn> ofWholeRow(Table table) {
        if (!table.doubts().equals(Doubts.NONE)
                || table.isSystem()
                || table.key().compact()) {
            return null;
        }
        Stream<Column> others = table.columns().stream()
                .filter(column -> !column.isKey())
                .sorted(Comparator.comparing(Column::kind).thenComparing(Column::name));
        return Stream.concat(table.key().columns().stream(), others)
                .map(ResultColumn::of)
                .toList();
    }

    private static ResultColumn of(Column column) {
        return new ResultColumn(column.name(), column.type());
    }

    private static @Nullable String nameOf(Query.Selector selector) {
        // A cast to the type that a column already has keeps its name.
        Expression value = selector.value() instanceof Expression.Cast cast ? cast.value() : selector.value();
        return selector.alias() != null
                ? selector.alias().text()
                : value instanceof Expression.ColumnRef column
                        ? column.name().text()
                        : value instanceof Expression.CountRows ? "count" : null;
    }
}
