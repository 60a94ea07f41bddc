package io.cqlint.audit.workload;

import io.cqlint.analysis.text.Prose;
import java.util.Comparator;

/**
 * How often the logs show a statement. Both are 0 for one that is only known to be prepared.
 *
 * @param logged in audit logs and full query logs
 * @param slow in a node's reports of slow and timed-out reads
 */
public record Runs(long logged, long slow) {
    public static final Runs NONE = new Runs(0, 0);
    static final Runs ONE = new Runs(1, 0);

    public static final Comparator<Runs> MOST_FIRST = Comparator.comparingLong(
                    (Runs runs) -> Math.max(runs.logged, runs.slow))
            .reversed();

    public Runs plus(Runs other) {
        return new Runs(logged + other.logged, slow + other.slow);
    }

    /** "1,200 runs, 3 slow runs". */
    public String words() {
        if (slow == 0) {
            return logged == 0 ? "prepared" : Prose.count(logged, "run");
        }
        return (logged == 0 ? "" : Prose.count(logged, "run") + ", ") + Prose.count(slow, "slow run");
    }
}
