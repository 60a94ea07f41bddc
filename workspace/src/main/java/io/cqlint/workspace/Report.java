package io.cqlint.workspace;

import io.cqlint.analysis.source.Location;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import java.nio.file.Path;
import java.util.List;

/**
 * The outcome of a check.
 *
 * @param root the folder that machine-readable reports give paths from
 * @param findings in {@link Finding#ORDER}
 * @param problems what kept cqlint from doing all of its job, one line each
 */
public record Report(
        Path root, List<Finding> findings, int files, int checked, List<Skipped> skipped, List<String> problems) {
    /** A statement that has no verdict. */
    public record Skipped(Location location, String reason) {}

    public int count(Level level) {
        int count = 0;
        for (Finding finding : findings) {
            if (finding.level() == level) {
                count++;
            }
        }
        return count;
    }
}
