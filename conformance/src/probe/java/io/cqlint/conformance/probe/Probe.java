package io.cqlint.conformance.probe;

import static io.cqlint.conformance.probe.Reflection.call;
import static io.cqlint.conformance.probe.Reflection.constant;
import static io.cqlint.conformance.probe.Reflection.field;
import static io.cqlint.conformance.probe.Reflection.type;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The main class of the server's JVM. It starts Cassandra, runs each statement that arrives on standard input as a
 * client's request would be run, and tells what happened. Being inside, it can also tell a SELECT's access path, which
 * the native protocol does not carry. The server ends when standard input does, so it cannot outlive its owner.
 */
public final class Probe {
    private static final int DRIVER_PAGE_SIZE = 5000;

    private final boolean legacy = System.getProperty("probe.version").startsWith("3.");
    private final Object client;

    private Probe() throws Throwable {
        client = call(
                type("service.ClientState"),
                "forExternalCalls",
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        String role = System.getProperty("probe.role");
        Object user = role == null
                ? constant("auth.AuthenticatedUser", "ANONYMOUS_USER")
                : type("auth.AuthenticatedUser").getConstructor(String.class).newInstance(role);
        // The default role is created in the background, some time after the start.
        while (role != null && !(Boolean) call(user, "isSuper")) {
            Thread.sleep(200);
        }
        call(client, "login", user);
    }

    public static void main(String[] arguments) {
        DataInputStream in = new DataInputStream(new BufferedInputStream(System.in));
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        System.setOut(System.err);
        try {
            NoLookups.install();
            call(type("service.CassandraDaemon").getConstructor(boolean.class).newInstance(true), "activate");
            Probe probe = new Probe();
            while (true) {
                for (String field : probe.run(in.readUTF())) {
                    out.writeUTF(field);
                }
                out.flush();
            }
        } catch (Throwable e) {
            e.printStackTrace();
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Returns the stage that was reached, the access path, the class of what was thrown, and its message. */
    private String[] run(String cql) throws ReflectiveOperationException {
        String stage = "PARSING";
        String path = "";
        try {
            Object prepared = call(type("cql3.QueryProcessor"), "getStatement", cql, client);
            Object statement = legacy ? field(prepared, "statement") : prepared;
            List<?> markers = (List<?>) (legacy ? field(prepared, "boundNames") : call(prepared, "getBindVariables"));
            if (type("cql3.statements.SelectStatement").isInstance(statement)) {
                path = accessPath(call(statement, "getRestrictions"));
            }
            if (type("cql3.statements.AuthenticationStatement").isInstance(statement)
                    || type("cql3.statements.AuthorizationStatement").isInstance(statement)) {
                stage = "MANAGING_ROLES";
            } else if (!markers.isEmpty()) {
                call(statement, "validate", client);
                stage = "RUNNING_WITH_VALUES";
            } else {
                stage = "RUNNING";
            }
            execute(statement, markers);
            return new String[] {stage, path, "", ""};
        } catch (ReflectiveOperationException e) {
            throw e;
        } catch (Throwable e) {
            return new String[] {stage, path, e.getClass().getSimpleName(), String.valueOf(e.getMessage())};
        }
    }

    private static String accessPath(Object restrictions) throws Throwable {
        if ((Boolean) call(restrictions, "isKeyRange")) {
            return (Boolean) call(restrictions, "usesSecondaryIndexing") ? "INDEX" : "SCAN";
        }
        return (Boolean) call(restrictions, "keyIsInRelation") ? "LISTED_PARTITIONS" : "ONE_PARTITION";
    }

    private void execute(Object statement, List<?> markers) throws Throwable {
        List<Object> arguments = new ArrayList<>();
        List<ByteBuffer> values = new ArrayList<>();
        for (Object marker : markers) {
            // A repeated USING TTL ? leaves a marker that stands for nothing.
            values.add(marker == null ? null : ByteBuffer.wrap(SampleValues.of(field(marker, "type"))));
        }
        arguments.add(constant("db.ConsistencyLevel", "ONE"));
        arguments.add(values);
        arguments.add(false);
        arguments.add(DRIVER_PAGE_SIZE);
        arguments.add(null);
        arguments.add(constant("db.ConsistencyLevel", "SERIAL"));
        arguments.add(constant("transport.ProtocolVersion", "V4"));
        if (!legacy) {
            arguments.add(null);
        }
        call(
                constant("cql3.QueryProcessor", "instance"),
                "processStatement",
                statement,
                type("service.QueryState").getConstructor(client.getClass()).newInstance(client),
                call(type("cql3.QueryOptions"), "create", arguments.toArray()),
                Boolean.getBoolean("probe.requestTime")
                        ? call(type("transport.Dispatcher$RequestTime"), "forImmediateExecution")
                        : (Object) System.nanoTime());
    }
}
