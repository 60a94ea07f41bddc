package io.cqlint.workspace;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.rules.Finding;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.schema.Wording;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What makes a finding the same one in a later run: its rule, its file, and the wording of what it marks and of its
 * statement. Lines, spacing, comments, letter case and the message play no part. Baselines, GitLab and SARIF share it.
 *
 * @param path relative to the report's root, with forward slashes
 * @param digest in hexadecimal
 * @param occurrence 1 for the first finding with this rule, path and digest, 2 for a copy of it, and so on
 */
public record FindingIdentity(String path, String ruleId, String digest, int occurrence) {
    private static final int DIGEST_BYTES = 8;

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
                statementDigest = statement == null ? "" : digest(wording(statement));
            }
            String path =
                    paths.computeIfAbsent(finding.location().file(), file -> path(report, workingDirectory, file));
            String digest = digest(subject(finding, statementDigest) + "\n" + marked(finding));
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
        return HexFormat.of()
                .formatHex(sha256(path + "\n" + ruleId + "\n" + digest + "\n" + occurrence), 0, 2 * DIGEST_BYTES);
    }

    /** Advice on a table outlives edits to the rest of its CREATE. */
    private static String subject(Finding finding, String statementDigest) {
        Location statement = finding.statement();
        String table = finding.table();
        boolean onTable = !finding.serverRejects()
                && statement != null
                && statement.file().text().regionMatches(true, statement.start(), "create", 0, "create".length());
        return table != null && onTable ? table : statementDigest;
    }

    private static String marked(Finding finding) {
        Location statement = finding.statement();
        boolean aboutFile = statement == null && finding.location().start() == 0;
        return aboutFile || (statement != null && passwordAt(statement) >= 0) ? "" : wording(finding.location());
    }

    /** A digest gets published, so nothing from the word "password" on goes into it: no one can test guesses against it. */
    private static String wording(Location at) {
        int password = passwordAt(at);
        return Wording.of(password < 0 ? at.text() : at.text().substring(0, password));
    }

    /** Where a statement about a role or user says PASSWORD, or -1. */
    private static int passwordAt(Location at) {
        String text = at.file().text();
        for (int i = at.start(); i < at.end() && text.charAt(i) != '('; i++) {
            if (text.regionMatches(true, i, "password", 0, "password".length())) {
                String before = Wording.of(text.substring(at.start(), i));
                return before.contains("role") || before.contains("user") ? i - at.start() : -1;
            }
        }
        return -1;
    }

    private static String digest(String text) {
        return HexFormat.of().formatHex(sha256(text), 0, DIGEST_BYTES);
    }

    private static byte[] sha256(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
