package io.cqlint.analysis.sizing;

import io.cqlint.analysis.schema.MeasuredSize;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.usage.Usage;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of the size of one partition of a table or view.
 *
 * @param count null if nothing bounds the rows
 */
public record PartitionSize(
        RowShape shape, @Nullable RowCount count, @Nullable MeasuredSize measured, Retention retention) {
    /** Where the size comes from, most trusted first. */
    public enum Basis {
        MEASURED,
        /** From a figure that the user gave, or from a key that allows one row. */
        STATED,
        /** The most that the ranges of the clustering columns allow. */
        CEILING,
        UNKNOWN
    }

    public static PartitionSize of(Table table, Schema schema, Usage usage, int horizonYears) {
        Retention retention = Retention.of(table, schema, usage);
        return new PartitionSize(
                RowShape.of(table, schema),
                RowCount.of(table, retention.seconds(), horizonYears),
                table.sizing().measured(),
                retention);
    }

    public Basis basis() {
        if (measured != null) {
            return Basis.MEASURED;
        }
        return count == null ? Basis.UNKNOWN : count.stated() ? Basis.STATED : Basis.CEILING;
    }

    /** Measured, or else estimated; null if the basis is unknown. */
    public @Nullable BigInteger bytes() {
        if (measured != null) {
            return BigInteger.valueOf(measured.bytes());
        }
        return count == null ? null : shape.bytes(count.rows());
    }

    /** Estimated; null if the rows are unknown or a measurement outranks the estimate. */
    public @Nullable BigInteger cells() {
        return measured != null || count == null ? null : shape.cells(count.rows());
    }

    public boolean hasMoreCellsThan(long limit) {
        BigInteger cells = cells();
        return cells != null && cells.compareTo(BigInteger.valueOf(limit)) > 0;
    }

    public boolean hasMoreBytesThan(long limit) {
        BigInteger bytes = bytes();
        return bytes != null && bytes.compareTo(BigInteger.valueOf(limit)) > 0;
    }

    /** The sum behind {@link #bytes()} with the source of each figure, or else when the partition passes {@code limit} bytes. */
    public String derivation(long limit) {
        if (measured != null) {
            return Amounts.measured(measured);
        }
        if (count == null) {
            return breakEven(limit);
        }
        String guess = shape.guess();
        return shape.byteSum(count.rows()) + " (rows: " + count.derivation() + (guess == null ? "" : "; " + guess)
                + ")";
    }

    /** "passes 100 MB at 1.4 million rows, 16 days at one row a second". */
    public String breakEven(long limit) {
        BigInteger rows = shape.rowsToPass(limit);
        return "passes " + Amounts.bytes(limit) + " at " + Amounts.about(rows, "row") + ", "
                + Amounts.roughly(rows.longValue()) + " at one row a second";
    }
}
