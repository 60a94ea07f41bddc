package io.cqlint.rules;

import io.cqlint.analysis.cluster.ClusterFacts;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.TableSizing;
import io.cqlint.analysis.target.Target;
import java.time.LocalDate;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which rules run, and how.
 *
 * @param levels by rule id, the level that replaces the rule's own
 * @param sizing by table name, with or without its keyspace; it overrides directives
 * @param targetStated the user has named their server, so the target is not a guess
 * @param suspected a vendor with too few signs to be the target, and no other server's image against it
 */
public record RuleSettings(
        Set<String> enabled,
        Map<String, Level> levels,
        Map<Threshold, Long> thresholds,
        Map<String, TableSizing> sizing,
        LocalDate today,
        boolean targetStated,
        ClusterFacts cluster,
        @Nullable Target suspected) {
    public RuleSettings(
            Set<String> enabled,
            Map<String, Level> levels,
            Map<Threshold, Long> thresholds,
            Map<String, TableSizing> sizing,
            LocalDate today) {
        this(enabled, levels, thresholds, sizing, today, false, ClusterFacts.NONE, null);
    }

    public RuleSettings enabling(Set<String> ids) {
        return new RuleSettings(ids, levels, thresholds, sizing, today, targetStated, cluster, suspected);
    }

    public RuleSettings withTargetStated() {
        return new RuleSettings(enabled, levels, thresholds, sizing, today, true, cluster, suspected);
    }

    public RuleSettings with(ClusterFacts known) {
        return new RuleSettings(enabled, levels, thresholds, sizing, today, targetStated, known, suspected);
    }

    public RuleSettings withSizing(Map<String, TableSizing> figures) {
        return new RuleSettings(enabled, levels, thresholds, figures, today, targetStated, cluster, suspected);
    }

    public RuleSettings suspecting(@Nullable Target vendor) {
        return new RuleSettings(enabled, levels, thresholds, sizing, today, targetStated, cluster, vendor);
    }

    /** The server to weigh a cost by, where one sign of a vendor is enough to spare a warning. */
    public Target likelyServer(Target target) {
        return suspected == null ? target : suspected;
    }

    public long threshold(Threshold threshold) {
        return thresholds.getOrDefault(threshold, threshold.defaultValue());
    }

    /** The table with the configured figures applied. */
    public Table sized(Table table) {
        TableSizing figures = sizing.getOrDefault(table.qualifiedName(), sizing.get(table.name()));
        return figures == null ? table : table.withSizing(figures);
    }
}
