package io.cqlint.audit.live;

import static io.cqlint.audit.live.SystemTables.text;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.DriverException;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.metadata.Node;
import io.cqlint.analysis.cluster.InternalKeyspaces;
import io.cqlint.analysis.cluster.NodeSettings;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.Target;
import io.cqlint.audit.measure.Measurement;
import io.cqlint.audit.workload.Runs;
import io.cqlint.audit.workload.Workload;
import io.cqlint.grammar.Spelling;
import io.cqlint.workspace.files.UserError;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What one node says about its cluster. Reading it sends only SELECTs on system tables, and DESCRIBE.
 *
 * @param schema the CQL that would create the chosen keyspaces
 * @param nodes by datacenter; empty if the server hides them
 * @param missed what could not be read, a sentence each
 */
public record Cluster(
        String name,
        String version,
        String datacenter,
        Target target,
        String schema,
        Map<String, Integer> nodes,
        NodeSettings settings,
        List<Measurement> measurements,
        List<String> missed) {

    /**
     * @param keyspaces none means all but the server's own, and the roles too
     * @param workload is given the statements that the node has prepared
     */
    public static Cluster read(Connection connection, List<String> keyspaces, Workload workload) {
        try (CqlSession session = open(connection)) {
            Row local = session.execute("SELECT * FROM system.local").one();
            if (local == null) {
                throw new UserError(connection.address() + " does not describe itself in system.local");
            }
            Target target =
                    Target.ofNode(column -> local.getColumnDefinitions().contains(column) ? text(local, column) : null);
            // A service's proxy shows nodes and roles that are not the user's to change.
            boolean own = target.has(Feature.REAL_NODES) && connection.bundle() == null;
            SystemTables tables = new SystemTables(session);
            NodeSettings settings = settings(tables);
            boolean hasRoles = connection.login() != null && !settings.letsAnyoneIn();
            String schema = SchemaDump.of(session, choose(session, keyspaces))
                    + (own && hasRoles && keyspaces.isEmpty() ? AccessDump.of(session, tables) : "");
            addPrepared(tables, workload);
            return new Cluster(
                    text(local, "cluster_name"),
                    text(local, "release_version"),
                    text(local, "data_center"),
                    target,
                    schema,
                    own ? nodes(session) : Map.of(),
                    settings,
                    NodeMeasurements.of(tables),
                    tables.missed());
        } catch (DriverException e) {
            throw new Failures(connection, e).reading();
        }
    }

    private static CqlSession open(Connection connection) {
        try {
            return connection.open();
        } catch (DriverException e) {
            throw new Failures(connection, e).connecting();
        }
    }

    private static List<String> choose(CqlSession session, List<String> wanted) {
        Set<String> present = new TreeSet<>();
        for (Row row : session.execute("SELECT keyspace_name FROM system_schema.keyspaces")) {
            present.add(text(row, "keyspace_name"));
        }
        if (wanted.isEmpty()) {
            return present.stream()
                    .filter(name -> !InternalKeyspaces.include(name))
                    .toList();
        }
        for (String name : wanted) {
            if (!present.contains(name)) {
                String meant = Spelling.closest(name, present);
                throw new UserError("the cluster has no keyspace `" + name + "`"
                        + (meant == null ? "" : "; did you mean `" + meant + "`?"));
            }
        }
        return List.copyOf(new TreeSet<>(wanted));
    }

    /** The node lists a statement once with the keyspace of the session that prepared it, and again without. */
    private static void addPrepared(SystemTables tables, Workload workload) {
        Map<String, Set<String>> keyspacesByText = new TreeMap<>();
        tables.read(
                "system.prepared_statements",
                "the prepared statements",
                row -> keyspacesByText
                        .computeIfAbsent(text(row, "query_string"), statement -> new TreeSet<>())
                        .add(text(row, "logged_keyspace")));
        keyspacesByText.forEach((statement, keyspaces) -> {
            keyspaces.remove("");
            if (keyspaces.isEmpty()) {
                workload.add(null, statement, Runs.NONE);
            }
            keyspaces.forEach(keyspace -> workload.add(keyspace, statement, Runs.NONE));
        });
    }

    private static Map<String, Integer> nodes(CqlSession session) {
        Map<String, Integer> nodes = new TreeMap<>();
        for (Node node : session.getMetadata().getNodes().values()) {
            if (node.getDatacenter() != null) {
                nodes.merge(node.getDatacenter(), 1, Integer::sum);
            }
        }
        return nodes;
    }

    private static NodeSettings settings(SystemTables tables) {
        Map<String, String> all = new HashMap<>();
        tables.read("system_views.settings", "the guardrails", row -> all.put(text(row, "name"), text(row, "value")));
        return NodeSettings.of(all, "the node's settings");
    }
}
