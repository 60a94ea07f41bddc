package io.cqlint.analysis.query;

import io.cqlint.analysis.schema.Index;
import java.util.List;

/**
 * What the server does to answer a statement.
 *
 * @param indexes the indexes that it can use
 * @param filters what it must check row by row; if there is any, the statement needs ALLOW FILTERING
 */
public record AccessPlan(AccessPath path, List<Index> indexes, List<Filter> filters) {
    public record Filter(Restriction restriction, Cause cause) {}

    /** Why neither the key nor an index serves a restriction. */
    public enum Cause {
        PARTIAL_PARTITION_KEY,
        PARTITION_KEY_RANGE,
        NO_PARTITION_KEY,
        CLUSTERING_GAP,
        AFTER_RANGE,
        INSIDE_KEY_VALUE,
        NOT_IN_KEY,
        UNFIT_INDEX,
        SECOND_INDEX
    }

    public boolean crossesCluster() {
        return path == AccessPath.INDEX || path == AccessPath.SCAN;
    }
}
