package io.cqlint.audit;

import io.cqlint.analysis.target.Target;
import io.cqlint.audit.live.Cluster;
import io.cqlint.report.TextReport;
import io.cqlint.rules.Finding;
import io.cqlint.rules.RuleSettings;
import io.cqlint.rules.Threshold;
import io.cqlint.workspace.Workspace;
import io.cqlint.workspace.result.Report;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of an audit, which each format renders.
 *
 * @param subject the paths, or the cluster's name
 * @param targets several only if the paths hold projects that are configured differently
 * @param settings whose limits the charts and break-evens use
 * @param tables worst first
 * @param otherFindings those that belong to no table, worst first
 */
public record Audit(
        String subject,
        @Nullable Cluster cluster,
        List<Target> targets,
        RuleSettings settings,
        Report report,
        List<TableAudit> tables,
        List<Finding> otherFindings) {
    /** @param cluster the one whose schema the workspace holds, if any */
    public static Audit of(Workspace workspace, String subject, @Nullable Cluster cluster, Measurements measurements) {
        List<Auditor> auditors = workspace.engines().stream().map(Auditor::new).toList();
        measurements.requireMatch(
                auditors.stream().flatMap(auditor -> auditor.tables().stream()).toList());
        if (cluster != null && cluster.estimates() != null) {
            measurements.addEstimates(cluster.estimates());
        }
        return merge(auditors.stream()
                .map(auditor -> auditor.audit(subject, cluster, measurements))
                .toList());
    }

    /** The audits of several projects as one, with the settings of the outermost. */
    public static Audit merge(List<Audit> audits) {
        Audit first = audits.get(0);
        return new Audit(
                first.subject,
                first.cluster,
                audits.stream()
                        .flatMap(audit -> audit.targets.stream())
                        .distinct()
                        .toList(),
                first.settings,
                Report.merge(audits.stream().map(Audit::report).toList()),
                audits.stream()
                        .flatMap(audit -> audit.tables.stream())
                        .sorted(TableAudit.WORST_FIRST)
                        .toList(),
                audits.stream()
                        .flatMap(audit -> audit.otherFindings.stream())
                        .sorted(Comparator.comparing(Finding::level))
                        .toList());
    }

    String target() {
        return targets.stream().map(Target::id).collect(Collectors.joining(", "));
    }

    public long byteLimit() {
        return settings.threshold(Threshold.LARGE_PARTITION_BYTES);
    }

    public int queries() {
        return tables.stream().mapToInt(table -> table.queries().total()).sum();
    }

    public int queries(QueryOutcome outcome) {
        return tables.stream().mapToInt(table -> table.queries().count(outcome)).sum();
    }

    /** "judged for cassandra-5.0", after what is known of the cluster. */
    public String circumstances() {
        return (cluster == null ? "" : "version " + cluster.version() + ", datacenter " + cluster.datacenter() + ", ")
                + "judged for " + target();
    }

    /** What the reader should know that the audit did not see, a sentence each. */
    public List<String> caveats() {
        List<String> caveats = new ArrayList<>();
        if (tables.isEmpty()) {
            caveats.add("No table was found.");
        } else if (queries() == 0) {
            caveats.add("No queries were seen, so only the schema is judged.");
        }
        caveats.addAll(TextReport.gaps(report.coverage()));
        if (cluster != null && cluster.estimates() == null) {
            caveats.add("The cluster's size estimates could not be read.");
        }
        if (!report.problems().isEmpty()) {
            caveats.add("The audit is incomplete: " + String.join("; ", report.problems()) + ".");
        }
        return caveats;
    }
}
