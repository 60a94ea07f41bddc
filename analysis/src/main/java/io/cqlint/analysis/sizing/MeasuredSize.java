package io.cqlint.analysis.sizing;

/**
 * The size of a table's partitions on a real node, before compression. It outranks every estimate.
 *
 * @param bytes of the largest partition, or of the mean one where only that is known
 * @param source worded to follow "measured by": "nodetool tablestats"
 */
public record MeasuredSize(long bytes, Statistic statistic, String source) {
    public enum Statistic {
        LARGEST,
        MEAN
    }

    /** "the largest partition is 1.2 GB, measured by nodetool tablestats". */
    public String derivation() {
        return "the " + (statistic == Statistic.LARGEST ? "largest" : "mean") + " partition is " + Amounts.bytes(bytes)
                + ", measured by " + source;
    }
}
