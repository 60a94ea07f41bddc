package io.cqlint.conformance.comparison;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/** Counts comparisons. */
final class Tally {
    private final Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
    private int paths;

    void add(Comparison comparison) {
        counts.merge(comparison.outcome(), 1, Integer::sum);
        paths += comparison.comparesPath() ? 1 : 0;
    }

    int of(Outcome... outcomes) {
        return Stream.of(outcomes)
                .mapToInt(outcome -> counts.getOrDefault(outcome, 0))
                .sum();
    }

    boolean agrees() {
        return counts.keySet().stream().noneMatch(Outcome::isDisagreement);
    }

    @Override
    public String toString() {
        return ("%d statements: caught %d of %d rejections; %d false rejections in %d valid statements; %d wrong of %d access paths; "
                        + "not scored: %d circumstantial, %d hedged, %d after a failed CREATE")
                .formatted(
                        of(Outcome.values()),
                        of(Outcome.CAUGHT),
                        of(Outcome.CAUGHT, Outcome.MISSED),
                        of(Outcome.FALSE_REJECTION),
                        of(Outcome.PASSED, Outcome.WRONG_PATH, Outcome.FALSE_REJECTION),
                        of(Outcome.WRONG_PATH),
                        paths,
                        of(Outcome.CIRCUMSTANTIAL),
                        of(Outcome.HEDGED),
                        of(Outcome.AFTER_FAILED_CREATE));
    }
}
