package io.cqlint.rules.call;

import io.cqlint.rules.Rule;
import java.util.List;

/** What a program binds to its statements and reads from their results. */
public final class CallRules {
    private CallRules() {}

    public static List<Rule> all() {
        return List.of(
                new BindCount(),
                new BindType(),
                new BindMarkerStyle(),
                new ResultMismatch(),
                new SelectStarByPosition(),
                new RepeatedPrepare(),
                new UnsafeRetry(),
                new IgnoredCondition());
    }
}
