package io.cqlint.rules.dataloss;

import io.cqlint.rules.Rule;
import java.util.List;

/** Statements that the server accepts, and that then lose or hide data. */
public final class DataLossRules {
    private DataLossRules() {}

    public static List<Rule> all() {
        return List.of(
                new DeleteShadowsWrite(),
                new TimestampUnit(),
                new MixedLwtAndPlainWrites(),
                new KeyCollision(),
                new TtlOverflow(),
                new DurableWritesOff());
    }
}
