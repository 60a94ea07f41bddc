package io.cqlint.analysis.schema;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The figures that a user states about a table, in directives or in the configuration, and what a node measured. */
public record TableSizing(
        @Nullable BigInteger rowsPerPartition,
        @Nullable BigInteger rowsPerDay,
        Map<String, ColumnSizing> columns,
        @Nullable MeasuredSize measured) {
    public static final TableSizing NONE = new TableSizing(null, null, Map.of());

    /** {@code averageBytes} is the size of a value, or of one element if {@code elements} is stated too. */
    public record ColumnSizing(
            @Nullable BigInteger distinct,
            @Nullable BigInteger averageBytes,
            @Nullable BigInteger elements) {
        public static final ColumnSizing NONE = new ColumnSizing(null, null, null);

        ColumnSizing overriddenBy(ColumnSizing other) {
            return new ColumnSizing(
                    either(other.distinct, distinct),
                    either(other.averageBytes, averageBytes),
                    either(other.elements, elements));
        }
    }

    public TableSizing(
            @Nullable BigInteger rowsPerPartition, @Nullable BigInteger rowsPerDay, Map<String, ColumnSizing> columns) {
        this(rowsPerPartition, rowsPerDay, columns, null);
    }

    public static TableSizing ofMeasured(MeasuredSize measured) {
        return new TableSizing(null, null, Map.of(), measured);
    }

    public static TableSizing ofColumn(String name, ColumnSizing sizing) {
        return new TableSizing(null, null, Map.of(name, sizing));
    }

    public ColumnSizing column(String name) {
        return columns.getOrDefault(name, ColumnSizing.NONE);
    }

    public TableSizing overriddenBy(TableSizing other) {
        Map<String, ColumnSizing> merged = other.columns.isEmpty() ? columns : new HashMap<>(columns);
        for (Map.Entry<String, ColumnSizing> entry : other.columns.entrySet()) {
            merged.put(entry.getKey(), column(entry.getKey()).overriddenBy(entry.getValue()));
        }
        return new TableSizing(
                either(other.rowsPerPartition, rowsPerPartition),
                either(other.rowsPerDay, rowsPerDay),
                merged,
                other.measured != null ? other.measured : measured);
    }

    public TableSizing renamed(String from, String to) {
        return columns.containsKey(from) ? overriddenBy(ofColumn(to, column(from))) : this;
    }

    private static @Nullable BigInteger either(@Nullable BigInteger preferred, @Nullable BigInteger fallback) {
        return preferred != null ? preferred : fallback;
    }
}
