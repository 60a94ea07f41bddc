package io.cqlint.workspace.result;

import io.cqlint.analysis.coverage.Coverage;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import io.cqlint.workspace.files.Folders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The outcome of a check.
 *
 * @param root the folder that machine-readable reports give paths from
 * @param findings in {@link Finding#ORDER}
 * @param problems what kept cqlint from doing all of its job, one line each
 */
public record Report(
        Path root, List<Finding> findings, int files, Coverage coverage, List<String> problems, Known known) {

    /**
     * What a baseline did.
     *
     * @param hidden how many findings it took out
     * @param fixed how many of its entries the run could have found again, and did not
     */
    public record Known(int hidden, int fixed) {}

    public Report(Path root, List<Finding> findings, int files, Coverage coverage, List<String> problems) {
        this(root, findings, files, coverage, problems, new Known(0, 0));
    }

    /** Whether a finding is at this level or a more severe one. */
    public boolean reaches(Level level) {
        for (Finding finding : findings) {
            if (finding.level().isAtLeast(level)) {
                return true;
            }
        }
        return false;
    }

    public int count(Level level) {
        int count = 0;
        for (Finding finding : findings) {
            if (finding.level() == level) {
                count++;
            }
        }
        return count;
    }

    public Report with(List<Finding> otherFindings) {
        return new Report(root, otherFindings, files, coverage, problems, known);
    }

    /** The reports of several projects as one. */
    public static Report merge(List<Report> reports) {
        if (reports.size() == 1) {
            return reports.get(0);
        }
        List<Finding> findings = new ArrayList<>();
        Coverage coverage = Coverage.NONE;
        Set<String> problems = new LinkedHashSet<>();
        Path root = reports.get(0).root;
        int files = 0;

        for (Report report : reports) {
            findings.addAll(report.findings);
            coverage = coverage.plus(report.coverage);
            problems.addAll(report.problems);
            files += report.files;

            while (!report.root.startsWith(root) && root.getParent() != null) {
                root = Folders.parent(root);
            }
        }
        findings.sort(Finding.ORDER);
        return new Report(root, findings, files, coverage, new ArrayList<>(problems));
    }
}
