package io.cqlint.audit.html;

import io.cqlint.audit.Audit;
import io.cqlint.audit.TableAudit;
import io.cqlint.rules.Finding;
import io.cqlint.workspace.result.FindingDigest;
import io.cqlint.workspace.result.FindingIdentity;
import io.cqlint.workspace.result.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The element ids of tables and findings. They are digests: a link still works in the next report, whatever the ranks
 * are then, and no name from the schema is part of an id.
 */
final class Anchors {
    private static final int DIGITS = 16;

    private final IdentityHashMap<TableAudit, String> tables = new IdentityHashMap<>();
    private final IdentityHashMap<Finding, String> findings = new IdentityHashMap<>();

    Anchors(Audit audit, Path workingDirectory) {
        Report report = audit.report();
        Map<String, Integer> seen = new HashMap<>();
        // Tables of one name, in several schemas, are told apart by their order in the project.
        List<TableAudit> inOrder = new ArrayList<>(audit.tables());
        inOrder.sort(Comparator.comparing(
                        (TableAudit table) -> table.table().definedAt().file().path())
                .thenComparingInt(table -> table.table().definedAt().start()));
        for (TableAudit table : inOrder) {
            int occurrence = seen.merge(table.name(), 1, Integer::sum);
            tables.put(table, "table-" + FindingDigest.hex(table.name() + "\n" + occurrence, DIGITS / 2));
        }
        List<FindingIdentity> identities = FindingIdentity.of(report, workingDirectory);
        for (int i = 0; i < identities.size(); i++) {
            findings.put(
                    report.findings().get(i),
                    "finding-" + identities.get(i).fingerprint().substring(0, DIGITS));
        }
    }

    String of(TableAudit table) {
        return Objects.requireNonNull(tables.get(table));
    }

    String of(Finding finding) {
        return Objects.requireNonNull(findings.get(finding));
    }
}
