package io.cqlint.audit.live;

import com.datastax.oss.driver.api.core.AllNodesFailedException;
import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.DriverTimeoutException;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.servererrors.QueryExecutionException;
import com.datastax.oss.driver.api.core.servererrors.QueryValidationException;
import com.datastax.oss.driver.api.core.servererrors.ServerError;
import com.datastax.oss.driver.api.core.servererrors.UnauthorizedException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Reads the tables that a server may lack or a role may be denied, and notes what the audit thereby misses. */
final class SystemTables {
    private final CqlSession session;
    private final Set<String> missed = new LinkedHashSet<>();

    SystemTables(CqlSession session) {
        this.session = session;
    }

    void read(String table, String what, Consumer<Row> reader) {
        read("*", table, what, reader);
    }

    /** @param what worded to follow "Could not read" */
    void read(String columns, String table, String what, Consumer<Row> reader) {
        try {
            session.execute("SELECT " + columns + " FROM " + table).forEach(reader);
        } catch (UnauthorizedException denied) {
            String grantable = table.startsWith("system_views.") ? "KEYSPACE system_views" : table;
            missed.add("Could not read " + what + ": the role needs SELECT on " + grantable + ".");
        } catch (QueryValidationException absent) {
            missed.add("Could not read " + what + ", which this server does not show over CQL.");
        } catch (QueryExecutionException | AllNodesFailedException | DriverTimeoutException | ServerError failed) {
            missed.add("Could not read " + what + ": the node failed to answer.");
        }
    }

    /** A sentence each. */
    List<String> missed() {
        return List.copyOf(missed);
    }

    static String text(Row row, String column) {
        return row.getColumnDefinitions().contains(column) ? Objects.requireNonNullElse(row.getString(column), "") : "";
    }
}
