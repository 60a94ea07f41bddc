package io.cqlint.conformance.server;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.CqlSessionBuilder;
import com.datastax.oss.driver.api.core.config.DefaultDriverOption;
import com.datastax.oss.driver.api.core.config.DriverConfigLoader;
import io.cqlint.analysis.query.AccessPath;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A real, empty, one-node Cassandra on loopback, in a JVM of its own. Views, SASI, functions and masking are on. */
public final class CassandraNode implements AutoCloseable {
    public enum Option {
        /** Clients must log in. {@link #SUPERUSER} is both the first role's name and its password. */
        PASSWORDS,
        /** Clients must use TLS, and trust {@link #certificate}. */
        TLS,
        /** With {@link #TLS}, clients must show the certificate of {@link #keystore}. */
        CLIENT_CERTIFICATES,
        /** The node answers {@link #nodetool} on loopback. */
        NODETOOL
    }

    public static final String HOST = "127.0.0.1";
    public static final String DATACENTER = "datacenter1";
    public static final String SUPERUSER = "cassandra";
    public static final String STORE_PASSWORD = "throwaway";
    public static final String ONE_REPLICA = "{'class': 'SimpleStrategy', 'replication_factor': 1}";

    private static @Nullable CassandraNode shared;

    private final ServerVersion version;
    private final NodeFolder folder;
    private final Process process;
    private final DataOutputStream requests;
    private final DataInputStream replies;

    private CassandraNode(ServerVersion version, Set<Option> options, @Nullable String settings) throws IOException {
        this.version = version;
        folder = new NodeFolder(version, options, settings);
        process = new ProcessBuilder(folder.command())
                .redirectError(folder.log().toFile())
                .start();
        requests = new DataOutputStream(process.getOutputStream());
        replies = new DataInputStream(process.getInputStream());
    }

    /** Starts the {@linkplain ServerVersion#selected selected} version, and waits until it answers. */
    public static CassandraNode start(Option... options) {
        return startWith(null, options);
    }

    /** @param settings lines of {@code cassandra.yaml}, in place of those that switch features on */
    public static CassandraNode startWith(@Nullable String settings, Option... options) {
        try {
            CassandraNode node = new CassandraNode(ServerVersion.selected(), Set.of(options), settings);
            Runtime.getRuntime().addShutdownHook(new Thread(node::close));
            node.execute("SELECT key FROM system.local");
            return node;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A node without options that all tests of this JVM share, since a start is slow. Do not close it. */
    public static synchronized CassandraNode shared() {
        if (shared == null) {
            shared = start();
        }
        return shared;
    }

    public ServerVersion version() {
        return version;
    }

    /** The port of the native protocol. */
    public int port() {
        return folder.clientPort();
    }

    /** With {@link Option#TLS}, the node's self-signed certificate as PEM, for {@code localhost} and {@link #HOST}. */
    public Path certificate() {
        return folder.certificate();
    }

    /** The JKS store of the node's key and {@link #certificate}, under the alias {@code node}. */
    public Path keystore() {
        return folder.keystore();
    }

    /** Runs one statement, with sample values for its bind markers. USE holds for later calls. */
    public synchronized Answer ask(String cql) {
        try {
            requests.writeUTF(cql);
            requests.flush();
            Answer.Stage stage = Answer.Stage.valueOf(replies.readUTF());
            String path = replies.readUTF();
            return new Answer(
                    stage, path.isEmpty() ? null : AccessPath.valueOf(path), replies.readUTF(), replies.readUTF());
        } catch (IOException e) {
            throw new UncheckedIOException("Cassandra gave no answer to " + cql + "\n" + log(), e);
        }
    }

    /** Runs statements that must succeed. */
    public void execute(String... statements) {
        for (String cql : statements) {
            Answer answer = ask(cql);
            if (!answer.accepted()) {
                throw new IllegalStateException(cql + "\n" + answer);
            }
        }
    }

    /** Creates an empty keyspace, replacing any of that name, and makes it the one that {@link #ask} uses. */
    public void useEmptyKeyspace(String name) {
        execute(
                "DROP KEYSPACE IF EXISTS " + name,
                "CREATE KEYSPACE " + name + " WITH replication = " + ONE_REPLICA,
                "USE " + name);
    }

    /** A driver session, for tests that read rows. The node must have no options. */
    public CqlSession connect() {
        return sessionBuilder().build();
    }

    /** For a node with {@link Option#PASSWORDS} alone. */
    public CqlSession connect(String role, String password) {
        return sessionBuilder().withAuthCredentials(role, password).build();
    }

    private CqlSessionBuilder sessionBuilder() {
        return CqlSession.builder()
                .addContactPoint(new InetSocketAddress(InetAddress.getLoopbackAddress(), port()))
                .withLocalDatacenter(DATACENTER)
                .withConfigLoader(DriverConfigLoader.programmaticBuilder()
                        .withDuration(DefaultDriverOption.REQUEST_TIMEOUT, Duration.ofMinutes(1))
                        .withBoolean(DefaultDriverOption.METADATA_SCHEMA_ENABLED, false)
                        .withInt(DefaultDriverOption.NETTY_IO_SHUTDOWN_QUIET_PERIOD, 0)
                        .withInt(DefaultDriverOption.NETTY_ADMIN_SHUTDOWN_QUIET_PERIOD, 0)
                        .build());
    }

    /** Runs this version's nodetool against the node, and returns what it prints. */
    public String nodetool(String... arguments) throws IOException {
        return Installation.run(folder.nodetoolCommand(arguments));
    }

    /** What this version's {@code auditlogviewer} prints of the node's binary audit log. */
    public String binaryAuditLog() throws IOException {
        return Installation.run(folder.toolCommand(
                "org.apache.cassandra.tools.AuditLogViewer",
                List.of(folder.auditLogs().toString())));
    }

    /** The queries of a full query log that the node wrote, labelled as by {@code fqltool dump}. */
    public String fullQueryLog(Path log) throws IOException {
        return Installation.run(folder.printQueriesCommand(log));
    }

    /** The node's errors, its slow reads and what FileAuditLogger wrote. */
    public String log() {
        try {
            return Files.readString(folder.log());
        } catch (IOException e) {
            return e.toString();
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        try {
            if (Files.exists(folder.log())) {
                folder.delete();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
