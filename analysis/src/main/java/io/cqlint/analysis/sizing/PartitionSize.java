package io.cqlint.analysis.sizing;

import io.cqlint.analysis.schema.MeasuredSize;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.usage.Usage;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of the size of one partition of a table or view. A measurement is of today and an estimate is of the
 * future, so the worse of the two counts.
 *
 * @param count null if nothing bounds the rows
 */
public record PartitionSize(
        RowShape shape, @Nullable RowCount count, @Nullable MeasuredSize measured, Retention retention) {
    /** Where {@link #bytes()} comes from. */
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
        BigInteger estimate = estimatedBytes();
        if (measured != null && (estimate == null || estimate.compareTo(BigInteger.valueOf(measured.bytes())) <= 0)) {
            return Basis.MEASURED;
        }
        return count == null ? Basis.UNKNOWN : count.stated() ? Basis.STATED : Basis.CEILING;
    }

    /** The larger of the measured and the estimated size; null if the basis is unknown. */
    public @Nullable BigInteger bytes() {
        return measured != null && basis() == Basis.MEASURED ? BigInteger.valueOf(measured.bytes()) : estimatedBytes();
    }

    private @Nullable BigInteger estimatedBytes() {
        return count == null ? null : shape.bytes(count.rows());
    }

    /** Estimated, since nothing measures them; null if the rows are unknown. */
    public @Nullable BigInteger cells() {
        return count == null ? null : shape.cells(count.rows());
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
        if (measured != null && basis() == Basis.MEASURED) {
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
