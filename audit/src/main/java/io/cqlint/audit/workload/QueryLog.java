package io.cqlint.audit.workload;

import io.cqlint.workspace.files.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a node's logs as a stream: audit entries as FileAuditLogger or {@code auditlogviewer} writes them, the output of
 * {@code fqltool dump}, and the slow reads of {@code debug.log}. Other lines are passed over.
 */
final class QueryLog {
    private static final String OPERATION = "|operation:";
    private static final String KEYSPACE = "|ks:";
    private static final String FULL_QUERY = "Query: ";
    private static final String SLOW_READ = "<SELECT ";

    /** A statement may span lines, so it ends only where the log's next field or message starts. */
    private static final Pattern NEXT_MESSAGE = Pattern.compile(
            "(?:TRACE|DEBUG|INFO|WARN|ERROR) ++\\[|\\d{4}-\\d\\d-\\d\\d[ T]\\d\\d:|Type: |LogMessage: |Values: ?$");

    private final Workload workload;
    private final StringBuilder statement = new StringBuilder();
    private @Nullable String keyspace;
    /** Null between statements. */
    private @Nullable Runs runs;

    private boolean recognised;

    private QueryLog(Workload workload) {
        this.workload = workload;
    }

    static void read(String name, InputStream in, Workload workload) throws IOException {
        QueryLog log = new QueryLog(workload);
        Lines lines = new Lines(new InputStreamReader(in, StandardCharsets.UTF_8));
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (!log.recognised && line.indexOf(0) >= 0) {
                throw new UserError(name
                        + " is not UTF-8 text: unpack it, or pass the output of `auditlogviewer` or `fqltool dump`");
            }
            log.take(line);
        }
        log.finish();
        if (!log.recognised) {
            throw new UserError(
                    name
                            + " has no audit log entry, `fqltool dump` query or slow read; give a file of CQL as a path instead");
        }
    }

    private void take(String line) {
        int operation = line.indexOf(OPERATION);
        int type = operation < 0 ? -1 : line.lastIndexOf("|type:", operation);
        if (line.startsWith(SLOW_READ)) {
            begin(line, Runs.NONE);
        } else if (type >= 0) {
            int named = line.lastIndexOf(KEYSPACE, operation);
            begin(
                    line.substring(operation + OPERATION.length()),
                    line.startsWith("|type:PREPARE_STATEMENT", type) ? Runs.NONE : Runs.ONE);
            keyspace = named < type ? null : line.substring(named + KEYSPACE.length(), line.indexOf('|', named + 1));
        } else if (line.startsWith(FULL_QUERY)) {
            begin(line.substring(FULL_QUERY.length()), Runs.ONE);
        } else if (runs != null && NEXT_MESSAGE.matcher(line).lookingAt()) {
            finish();
        } else if (runs != null && statement.length() < Lines.MAX_LENGTH) {
            statement.append('\n').append(line);
        }
    }

    private void begin(String firstLine, Runs counted) {
        finish();
        recognised = true;
        statement.append(firstLine);
        runs = counted;
    }

    private void finish() {
        if (runs != null) {
            add(statement.toString(), runs);
        }
        statement.setLength(0);
        keyspace = null;
        runs = null;
    }

    private void add(String text, Runs counted) {
        SlowRead slow = text.startsWith(SLOW_READ) ? SlowRead.of(text) : null;
        if (slow != null) {
            workload.add(null, slow.statement(), new Runs(0, slow.times()));
        } else if (text.startsWith(SLOW_READ) || text.length() >= Lines.MAX_LENGTH / 2) {
            workload.addUnreadable();
        } else {
            workload.add(keyspace, text, counted);
        }
    }
}
