package io.cqlint.workspace;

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
public record Report(Path root, List<Finding> findings, int files, Coverage coverage, List<String> problems) {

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
        return new Report(root, otherFindings, files, coverage, problems);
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
