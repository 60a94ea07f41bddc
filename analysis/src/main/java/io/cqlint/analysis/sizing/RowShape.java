package io.cqlint.analysis.sizing;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.TableSizing;
import io.cqlint.analysis.schema.UserTypeDefinition;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.analysis.type.NativeType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cells and bytes that a table's partition holds once, and that each row adds, before compression.
 *
 * @param guessed the columns whose size is a default, because their type has no fixed one and none was stated
 */
public record RowShape(
        BigInteger cellsPerRow,
        BigInteger staticCells,
        BigInteger bytesPerRow,
        BigInteger bytesPerPartition,
        List<Column> guessed) {
    public static final int GUESSED_BYTES = 32;
    private static final int NAMED_GUESSES = 3;
    private static final BigInteger CELL_OVERHEAD = BigInteger.valueOf(8);

    public static RowShape of(Table table, Schema schema) {
        BigInteger cellsPerRow = BigInteger.ZERO;
        BigInteger staticCells = BigInteger.ZERO;
        BigInteger perRow = BigInteger.ZERO;
        BigInteger perPartition = BigInteger.ZERO;
        List<Column> guessed = new ArrayList<>();
        for (Column column : table.columns()) {
            TableSizing.ColumnSizing stated = table.sizing().column(column.name());
            BigInteger elements =
                    column.type().isCollection() && stated.elements() != null ? stated.elements() : BigInteger.ONE;
            BigInteger each = stated.averageBytes();
            if (each == null) {
                long fixed = column.type().isCollection() && stated.elements() == null ? 0 : fixedBytes(column.type());
                if (fixed == 0) {
                    guessed.add(column);
                }
                each = BigInteger.valueOf(fixed == 0 ? GUESSED_BYTES : fixed);
            }
            BigInteger cells = cells(column, elements, schema);
            BigInteger bytes = each.multiply(elements).add(cells.multiply(CELL_OVERHEAD));
            if (column.isPartitionKey() || column.isStatic()) {
                staticCells = staticCells.add(cells);
                perPartition = perPartition.add(bytes);
            } else {
                cellsPerRow = cellsPerRow.add(cells);
                perRow = perRow.add(bytes);
            }
        }
        return new RowShape(cellsPerRow, staticCells, perRow, perPartition, guessed);
    }

    public BigInteger cells(BigInteger rows) {
        return rows.multiply(cellsPerRow).add(staticCells);
    }

    public BigInteger bytes(BigInteger rows) {
        return rows.multiply(bytesPerRow).add(bytesPerPartition);
    }

    /** "500 rows × 4 cells a row + 1 static cell = 2,001 cells". */
    public String cellSum(BigInteger rows) {
        String statics = staticCells.signum() == 0 ? "" : " + " + Prose.count(staticCells, "static cell");
        return Prose.count(rows, "row") + " × " + Prose.count(cellsPerRow, "cell") + " a row" + statics + " = "
                + Prose.count(cells(rows), "cell");
    }

    /** "500 rows × 72 bytes a row + 32 bytes a partition = 36 kB". */
    public String byteSum(BigInteger rows) {
        return Prose.count(rows, "row") + " × " + Prose.count(bytesPerRow, "byte") + " a row + "
                + Prose.count(bytesPerPartition, "byte") + " a partition = " + Amounts.bytes(bytes(rows));
    }

    /** Which sizes are defaults, or null if none is. */
    public @Nullable String guess() {
        if (guessed.isEmpty()) {
            return null;
        }
        return "taking " + GUESSED_BYTES + " bytes for "
                + (guessed.size() > NAMED_GUESSES
                        ? "each of " + guessed.size() + " columns of varying size"
                        : Column.list(guessed));
    }

    /** The fewest rows that make a partition larger than {@code bytes}. */
    public BigInteger rowsToPass(long bytes) {
        BigInteger room = BigInteger.valueOf(bytes).subtract(bytesPerPartition).max(BigInteger.ZERO);
        return room.divide(bytesPerRow.max(BigInteger.ONE)).add(BigInteger.ONE);
    }

    private static BigInteger cells(Column column, BigInteger elements, Schema schema) {
        if (column.isKey()) {
            return BigInteger.ZERO;
        }
        if (!column.type().isMultiCell()) {
            return BigInteger.ONE;
        }
        UserTypeDefinition type = column.type() instanceof CqlType.UserType user
                ? schema.types().get(user.keyspace(), user.name())
                : null;
        return type == null ? elements : BigInteger.valueOf(type.fields().size());
    }

    /** The size of a value, or of one element of a collection; 0 if it varies. */
    private static long fixedBytes(CqlType type) {
        if (type instanceof NativeType simple) {
            return simple.fixedBytes();
        }
        if (type instanceof CqlType.VectorOf vector) {
            return vector.element() instanceof NativeType element
                    ? (long) vector.dimension() * element.fixedBytes()
                    : 0;
        }
        long sum = 0;
        for (CqlType part : type.parts()) {
            long bytes = part.isCollection() ? 0 : fixedBytes(part);
            if (bytes == 0) {
                return 0;
            }
            sum += bytes;
        }
        return sum;
    }
}
