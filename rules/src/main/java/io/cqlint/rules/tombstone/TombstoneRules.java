package io.cqlint.rules.tombstone;

import io.cqlint.rules.Rule;
import java.util.List;

/** Habits that leave tombstones for reads to step over, or that purge them too early. */
public final class TombstoneRules {
    private TombstoneRules() {}

    public static List<Rule> all() {
        return List.of(new CollectionOverwrite(), new NullWrite(), new QueuePattern(), new LowGcGrace());
    }
}
