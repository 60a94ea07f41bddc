package io.cqlint.rules;

import io.cqlint.analysis.cluster.ClusterFacts;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.TableSizing;
import java.time.LocalDate;
import java.util.Map;
import java.util.Set;

/**
 * Which rules run, and how.
 *
 * @param levels by rule id, the level that replaces the rule's own
 * @param sizing by table name, with or without its keyspace; it overrides directives
 * @param targetStated the user has named their server, so the target is not a guess
 */
public record RuleSettings(
        Set<String> enabled,
        Map<String, Level> levels,
        Map<Threshold, Long> thresholds,
        Map<String, TableSizing> sizing,
        LocalDate today,
        boolean targetStated,
        ClusterFacts cluster) {
    public RuleSettings(
            Set<String> enabled,
            Map<String, Level> levels,
            Map<Threshold, Long> thresholds,
            Map<String, TableSizing> sizing,
            LocalDate today) {
        this(enabled, levels, thresholds, sizing, today, false, ClusterFacts.NONE);
    }

    public RuleSettings enabling(Set<String> ids) {
        return new RuleSettings(ids, levels, thresholds, sizing, today, targetStated, cluster);
    }

    public RuleSettings withTargetStated() {
        return new RuleSettings(enabled, levels, thresholds, sizing, today, true, cluster);
    }

    public RuleSettings with(ClusterFacts known) {
        return new RuleSettings(enabled, levels, thresholds, sizing, today, targetStated, known);
    }

    public RuleSettings withSizing(Map<String, TableSizing> figures) {
        return new RuleSettings(enabled, levels, thresholds, figures, today, targetStated, cluster);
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
