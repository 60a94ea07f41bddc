package io.cqlint.rules.operations;

import io.cqlint.rules.Rule;
import java.util.List;

/** Settings that make a cluster fragile or hard to run. */
public final class OperationsRules {
    private OperationsRules() {}

    public static List<Rule> all() {
        return List.of(
                new SimpleStrategy(),
                new LowReplicationFactor(),
                new TwcsWithoutTtl(),
                new TwcsWindowCount(),
                new TwcsDelete(),
                new CompactionDisabled(),
                new RowCacheAll(),
                new UselessBloomFilter(),
                new ManyIndexes(),
                new CompactStorageTable(),
                new LargeValue(),
                new SuperuserRole(),
                new Guardrail(),
                new ExperimentalFeature(),
                new TooManyTables());
    }
}
