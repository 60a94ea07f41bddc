package io.cqlint.conformance.server;

import io.cqlint.conformance.server.CassandraNode.Option;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The temporary folder of one node: its settings, its data and the command that starts it. */
final class NodeFolder {
    private static final String PROBE_PACKAGE = "io/cqlint/conformance/probe";
    private static final String STORE_PASSWORD = CassandraNode.STORE_PASSWORD;
    private static final List<String> OPENED_PACKAGES = List.of(
            "java.base/java.io",
            "java.base/java.lang",
            "java.base/java.lang.reflect",
            "java.base/java.math",
            "java.base/java.net",
            "java.base/java.nio",
            "java.base/java.util",
            "java.base/java.util.concurrent",
            "java.base/java.util.concurrent.atomic",
            "java.base/jdk.internal.loader",
            "java.base/jdk.internal.math",
            "java.base/jdk.internal.misc",
            "java.base/jdk.internal.module",
            "java.base/jdk.internal.ref",
            "java.base/jdk.internal.reflect",
            "java.base/sun.nio.ch",
            "java.management.rmi/com.sun.jmx.remote.internal.rmi",
            "java.rmi/sun.rmi.registry",
            "java.rmi/sun.rmi.server",
            "jdk.management/com.sun.management.internal");

    private final Path root = Files.createTempDirectory("cqlint-cassandra");
    private final int clientPort = freePort();
    private final int jmxPort = freePort();
    private final ServerVersion version;
    private final Set<Option> options;
    private final Path javaHome;
    private final @Nullable String ownSettings;

    NodeFolder(ServerVersion version, Set<Option> options, @Nullable String ownSettings) throws IOException {
        this.ownSettings = ownSettings;
        this.version = version;
        this.options = options;
        this.javaHome = Installation.javaHome(version);
    }

    int clientPort() {
        return clientPort;
    }

    Path log() {
        return root.resolve("server.log");
    }

    Path certificate() {
        return root.resolve("server.pem");
    }

    Path keystore() {
        return root.resolve("server.jks");
    }

    Path auditLogs() {
        return root.resolve("audit");
    }

    List<String> command() throws IOException {
        List<String> classpath = new ArrayList<>(Installation.jars(version, root));
        String sizeAgent = classpath.stream()
                .filter(jar -> jar.contains("jamm-"))
                .findFirst()
                .orElseThrow();
        classpath.add(copyProbe().toString());
        String hostNames = "localhost " + InetAddress.getLocalHost().getHostName();
        List<String> command = new ArrayList<>(List.of(
                javaHome.resolve("bin/java").toString(),
                "-Xmx2g",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-javaagent:" + sizeAgent,
                "-Djdk.attach.allowAttachSelf=true",
                "-Dlogback.configurationFile=" + Installation.extract("logback.xml", root),
                "-Dcassandra-foreground=true",
                "-Dcassandra.config="
                        + Files.writeString(root.resolve("cassandra.yaml"), settings())
                                .toUri(),
                "-Dcassandra.storagedir=" + root,
                "-Dcassandra.logdir=" + root,
                "-Dcassandra.triggers_dir=" + Files.createDirectory(root.resolve("triggers")),
                // A lone node has no peers to wait for, and nothing of it has to survive a crash.
                "-Dcassandra.ring_delay_ms=0",
                "-Dcassandra.skip_wait_for_gossip_to_settle=0",
                "-Dcassandra.superuser_setup_delay_ms=0",
                "-Dcassandra.unsafesystem=true",
                "-Dcassandra.test.flush_local_schema_changes=false",
                "-Djdk.net.hosts.file="
                        + Files.writeString(root.resolve("hosts"), CassandraNode.HOST + " " + hostNames + "\n"),
                "-Dprobe.hosts=" + hostNames,
                "-Dprobe.version=" + version.artifact(),
                "-Dprobe.requestTime=" + version.isAtLeast(ServerVersion.V4_1)));
        if (options.contains(Option.PASSWORDS)) {
            command.add("-Dprobe.role=" + CassandraNode.SUPERUSER);
        }
        if (options.contains(Option.NODETOOL)) {
            command.add("-Dcassandra.jmx.local.port=" + jmxPort);
        }
        command.addAll(openPackages());
        command.addAll(
                List.of("-cp", String.join(File.pathSeparator, classpath), PROBE_PACKAGE.replace('/', '.') + ".Probe"));
        return command;
    }

    private List<String> openPackages() {
        return version.java() == 8
                ? List.of()
                : OPENED_PACKAGES.stream()
                        .map(name -> "--add-opens=" + name + "=ALL-UNNAMED")
                        .toList();
    }

    String[] nodetoolCommand(String... arguments) throws IOException {
        List<String> all = new ArrayList<>(List.of("-h", CassandraNode.HOST, "-p", Integer.toString(jmxPort)));
        all.addAll(List.of(arguments));
        return toolCommand("org.apache.cassandra.tools.NodeTool", all);
    }

    String[] printQueriesCommand(Path log) throws IOException {
        return toolCommand(Installation.extract("PrintQueries.java", root).toString(), List.of(log.toString()));
    }

    /** @param tool a main class of the server's, or a source file */
    String[] toolCommand(String tool, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                javaHome.resolve("bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.home=" + root,
                "-Dlogback.configurationFile=" + root.resolve("logback.xml"),
                "-cp",
                String.join(File.pathSeparator, Installation.jars(version, root))));
        command.addAll(openPackages());
        command.add(tool);
        command.addAll(arguments);
        return command.toArray(String[]::new);
    }

    /** The server gets these classes of ours and no others. */
    private Path copyProbe() throws IOException {
        Path classes = root.resolve("probe");
        Path folder = Files.createDirectories(classes.resolve(PROBE_PACKAGE));
        for (String name : List.of("Probe.class", "NoLookups.class", "Reflection.class", "SampleValues.class")) {
            try (InputStream in = NodeFolder.class.getResourceAsStream("/" + PROBE_PACKAGE + "/" + name)) {
                Files.copy(Objects.requireNonNull(in), folder.resolve(name));
            }
        }
        return classes;
    }

    private String settings() throws IOException {
        StringBuilder yaml = new StringBuilder("""
                partitioner: org.apache.cassandra.dht.Murmur3Partitioner
                endpoint_snitch: SimpleSnitch
                num_tokens: 1
                listen_address: %1$s
                rpc_address: %1$s
                storage_port: %2$d
                native_transport_port: %3$d
                start_native_transport: true
                seed_provider:
                  - class_name: org.apache.cassandra.locator.SimpleSeedProvider
                    parameters: [{seeds: "%1$s"}]
                commitlog_sync: periodic
                commitlog_sync_period_in_ms: 60000
                auto_snapshot: false
                read_request_timeout_in_ms: 60000
                range_request_timeout_in_ms: 60000
                write_request_timeout_in_ms: 60000
                user_function_timeout_policy: ignore
                """.formatted(CassandraNode.HOST, freePort(), clientPort));
        yaml.append(ownSettings != null ? ownSettings : switches());
        if (!version.isAtLeast(ServerVersion.V4_0)) {
            yaml.append("start_rpc: false\n"); // Thrift's port is fixed, so two nodes would collide
        }
        if (options.contains(Option.PASSWORDS)) {
            yaml.append(
                    "authenticator: PasswordAuthenticator\nauthorizer: CassandraAuthorizer\nroles_validity_in_ms: 0\n");
        }
        if (options.contains(Option.TLS)) {
            yaml.append(
                    "client_encryption_options: {enabled: true, optional: false, keystore: '%1$s', keystore_password: %2$s, require_client_auth: %3$s, truststore: '%1$s', truststore_password: %2$s}\n"
                            .formatted(createKeystore(), STORE_PASSWORD, options.contains(Option.CLIENT_CERTIFICATES)));
        }
        return yaml.toString();
    }

    private String switches() {
        return """
            enable_materialized_views: true
            enable_sasi_indexes: true
            enable_user_defined_functions: true
            enable_drop_compact_storage: true
            """ + (version.isAtLeast(ServerVersion.V5_0) ? "dynamic_data_masking_enabled: true\n" : "");
    }

    private Path createKeystore() throws IOException {
        String keytool = javaHome.resolve("bin/keytool").toString();
        Path store = keystore();
        Installation.run(
                keytool,
                "-genkeypair",
                "-keyalg",
                "RSA",
                "-alias",
                "node",
                "-dname",
                "CN=localhost",
                "-ext",
                "san=dns:localhost,ip:" + CassandraNode.HOST,
                "-storetype",
                "JKS",
                "-keystore",
                store.toString(),
                "-storepass",
                STORE_PASSWORD,
                "-keypass",
                STORE_PASSWORD);
        Installation.run(
                keytool,
                "-exportcert",
                "-rfc",
                "-alias",
                "node",
                "-keystore",
                store.toString(),
                "-storepass",
                STORE_PASSWORD,
                "-file",
                certificate().toString());
        return store;
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    void delete() throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
