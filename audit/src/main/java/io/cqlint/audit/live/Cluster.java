package io.cqlint.audit.live;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.DriverException;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.servererrors.QueryValidationException;
import io.cqlint.analysis.target.Target;
import io.cqlint.grammar.Spelling;
import io.cqlint.workspace.files.UserError;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What one node says about its cluster. Reading it sends only SELECTs on system tables, and DESCRIBE.
 *
 * @param schema the CQL that would create the chosen keyspaces
 * @param estimates for the tables that hold data on this node; null if the user may not read them
 */
public record Cluster(
        String name,
        String version,
        String datacenter,
        Target target,
        String schema,
        @Nullable List<Estimate> estimates) {
    /** The partitions in the token ranges that the node owns, as {@code system.size_estimates} has them. */
    public record Estimate(String keyspace, String table, long partitions, long meanBytes) {
        Estimate plus(Estimate other) {
            long all = partitions + other.partitions;
            return new Estimate(
                    keyspace,
                    table,
                    all,
                    Math.round(((double) partitions * meanBytes + (double) other.partitions * other.meanBytes) / all));
        }
    }

    /** @param keyspaces none means all but the server's own */
    public static Cluster read(Connection connection, List<String> keyspaces) {
        try (CqlSession session = open(connection)) {
            Row local = session.execute("SELECT * FROM system.local").one();
            if (local == null) {
                throw new UserError(connection.address() + " does not describe itself in system.local");
            }
            List<String> chosen = choose(session, keyspaces);
            return new Cluster(
                    text(local, "cluster_name"),
                    text(local, "release_version"),
                    text(local, "data_center"),
                    Target.ofNode(column -> local.getColumnDefinitions().contains(column) ? text(local, column) : null),
                    SchemaDump.of(session, chosen),
                    estimates(session, chosen));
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

    private static @Nullable List<Estimate> estimates(CqlSession session, List<String> keyspaces) {
        Map<String, Estimate> estimates = new HashMap<>();
        try {
            for (String keyspace : keyspaces) {
                for (Row range : session.execute(
                        "SELECT table_name, partitions_count, mean_partition_size FROM system.size_estimates WHERE keyspace_name = ?",
                        keyspace)) {
                    Estimate estimate = new Estimate(
                            keyspace,
                            text(range, "table_name"),
                            range.getLong("partitions_count"),
                            range.getLong("mean_partition_size"));
                    if (estimate.partitions() > 0 && estimate.meanBytes() > 0) {
                        estimates.merge(keyspace + "." + estimate.table(), estimate, Estimate::plus);
                    }
                }
            }
            return List.copyOf(estimates.values());
        } catch (QueryValidationException absentOrForbidden) {
            return null;
        }
    }

    private static String text(Row row, String column) {
        return row.getColumnDefinitions().contains(column) ? Objects.requireNonNullElse(row.getString(column), "") : "";
    }
}
