package io.cqlint.analysis.schema;

/**
 * The size of a table's partitions on a real node, before compression.
 *
 * @param bytes of the largest partition, or of the mean one where only that is known
 * @param source worded to follow "measured by": "nodetool tablestats"
 */
public record MeasuredSize(long bytes, Statistic statistic, String source) {
    public enum Statistic {
        LARGEST,
        MEAN
    }
}
