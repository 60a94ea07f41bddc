package io.cqlint.analysis.target;

import org.jspecify.annotations.Nullable;

/** The functions that Cassandra 5.0 lacks and another server has. Their arguments are not checked. */
public final class OtherFunctions {
    private OtherFunctions() {}

    /** Null if no server that cqlint knows of has such a function. */
    public static @Nullable Availability availability(String name) {
        return switch (name) {
            case "ann", "bm25", "set_intersection", "scylla_counter_shard_list", "scylla_timeuuid_list_index" ->
                Availability.only(Target.SCYLLADB);
            case "format_bytes", "format_time", "length", "octet_length" -> Availability.later();
            default -> null;
        };
    }
}
