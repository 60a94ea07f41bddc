package io.cqlint.workspace.result;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.rules.Finding;
import io.cqlint.workspace.files.Folders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What makes a finding the same one in a later run: its rule, its file and its {@link FindingDigest}.
 *
 * @param path relative to the report's root, with forward slashes
 * @param digest in hexadecimal
 * @param occurrence 1 for the first finding with this rule, path and digest, 2 for a copy of it, and so on
 */
public record FindingIdentity(String path, String ruleId, String digest, int occurrence) {
    private static final int FINGERPRINT_BYTES = 16;

    /** One for each of the report's findings, in their order. */
    public static List<FindingIdentity> of(Report report, Path workingDirectory) {
        List<FindingIdentity> identities = new ArrayList<>(report.findings().size());
        Map<String, Integer> seen = new HashMap<>();
        Map<SourceFile, String> paths = new HashMap<>();
        Location statement = null;
        String statementDigest = "";
        for (Finding finding : report.findings()) {
            if (!Objects.equals(statement, finding.statement())) {
                statement = finding.statement();
                statementDigest = statement == null ? "" : FindingDigest.PUBLISHED.of(statement);
            }
            String path =
                    paths.computeIfAbsent(finding.location().file(), file -> path(report, workingDirectory, file));
            String digest = FindingDigest.PUBLISHED.of(finding, statementDigest);
            String id = finding.rule().id();
            identities.add(new FindingIdentity(
                    path, id, digest, seen.merge(path + "\n" + id + "\n" + digest, 1, Integer::sum)));
        }
        return identities;
    }

    /** How machine-readable reports name a file. */
    public static String path(Report report, Path workingDirectory, SourceFile file) {
        return Folders.relative(
                report.root(), workingDirectory.resolve(file.path()).normalize());
    }

    /** One value for all four parts, different for every finding of a report. */
    public String fingerprint() {
        return FindingDigest.hex(path + "\n" + ruleId + "\n" + digest + "\n" + occurrence, FINGERPRINT_BYTES);
    }
}
