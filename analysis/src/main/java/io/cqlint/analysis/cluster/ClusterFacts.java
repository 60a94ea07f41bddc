package io.cqlint.analysis.cluster;

import io.cqlint.analysis.schema.Table;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the user's own cluster, beyond its release.
 *
 * @param nodes by datacenter; empty if they are not known
 * @param figures by the qualified name of a table of the schema
 * @param describedIn the path of the script that shows what the cluster already has, and that nobody sends to it
 */
public record ClusterFacts(
        NodeSettings settings,
        Map<String, Integer> nodes,
        Map<String, TableFigures> figures,
        @Nullable String describedIn) {
    public static final ClusterFacts NONE = new ClusterFacts(NodeSettings.NONE, Map.of(), Map.of(), null);

    public ClusterFacts with(NodeSettings other) {
        return new ClusterFacts(other, nodes, figures, describedIn);
    }

    public ClusterFacts withFigures(Map<String, TableFigures> measured) {
        return new ClusterFacts(settings, nodes, measured, describedIn);
    }

    public TableFigures figuresOf(Table table) {
        return figures.getOrDefault(table.qualifiedName(), TableFigures.NONE);
    }

    public int nodeCount() {
        return nodes.values().stream().mapToInt(Integer::intValue).sum();
    }
}
