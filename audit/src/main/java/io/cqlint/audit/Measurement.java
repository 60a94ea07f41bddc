package io.cqlint.audit;

import io.cqlint.analysis.schema.MeasuredSize;
import java.util.Comparator;

/**
 * What one node measured of a table's partitions, before compression. A figure is 0 where the source has none.
 *
 * @param source worded to follow "measured by"
 */
public record Measurement(
        String keyspace, String table, long largestBytes, long meanBytes, long partitions, String source) {
    /** A largest partition says more than a mean, and of two nodes or keyspaces the worse one counts. */
    static final Comparator<Measurement> WEIGHT =
            Comparator.comparingLong(Measurement::largestBytes).thenComparingLong(Measurement::meanBytes);

    /** A table that was never flushed measures 0, which says nothing about how it will grow. */
    boolean hasData() {
        return largestBytes > 0 || meanBytes > 0;
    }

    MeasuredSize size() {
        return largestBytes > 0
                ? new MeasuredSize(largestBytes, MeasuredSize.Statistic.LARGEST, source)
                : new MeasuredSize(meanBytes, MeasuredSize.Statistic.MEAN, source);
    }
}
