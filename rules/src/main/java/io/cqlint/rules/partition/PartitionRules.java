package io.cqlint.rules.partition;

import io.cqlint.rules.Rule;
import java.util.List;

/** Partitions that grow too large or take too much of the load. */
public final class PartitionRules {
    private PartitionRules() {}

    public static List<Rule> all() {
        return List.of(new LargePartition(), new UnboundedPartition(), new HotPartition());
    }
}
