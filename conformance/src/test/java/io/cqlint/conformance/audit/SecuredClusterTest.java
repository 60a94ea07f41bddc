package io.cqlint.conformance.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.cqlint.conformance.NeedsServer;
import io.cqlint.conformance.server.CassandraNode;
import io.cqlint.conformance.server.ServerVersion;
import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsServer
class SecuredClusterTest {
    private static final String PASSWORD = "correct-horse";
    private static CassandraNode node;
    private static String trusting;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        node = CassandraNode.start(CassandraNode.Option.PASSWORDS, CassandraNode.Option.TLS);
        node.useEmptyKeyspace("shop");
        node.execute(
                "CREATE TABLE items (id int PRIMARY KEY)",
                "CREATE ROLE auditor WITH LOGIN = true AND PASSWORD = '" + PASSWORD + "'");
        trusting = AuditProcess.host(node) + " --tls-ca " + node.certificate();
    }

    @AfterAll
    static void stop() {
        node.close();
    }

    private String complaint(String password, String arguments) throws IOException {
        return AuditProcess.run(folder, password, arguments).complaint();
    }

    @Test
    void needsATrustedCertificateAndARoleWithNoPermissionAtAll() throws IOException {
        AuditProcess run = AuditProcess.run(folder, PASSWORD, trusting + " --user auditor");
        assertThat(run.table("items").get("keyspace").asText()).isEqualTo("shop");
        assertThat(run.out()).doesNotContain(PASSWORD).contains("the role needs SELECT on system.prepared_statements");
        assertThat(run.table("items").at("/measured/largestPartitionBytes").isNull())
                .isTrue();
    }

    @Test
    void theGrantsThatItAsksForShowEverything() throws IOException {
        assumeTrue(node.version().isAtLeast(ServerVersion.V4_0), "3.11 has no virtual tables");
        node.execute(
                "CREATE ROLE shop_app WITH LOGIN = true AND SUPERUSER = true",
                "CREATE ROLE trusted WITH LOGIN = true AND PASSWORD = '" + PASSWORD + "'",
                "GRANT SELECT ON KEYSPACE system_views TO trusted",
                "GRANT SELECT ON system.prepared_statements TO trusted",
                "GRANT SELECT ON system_auth.roles TO trusted");
        AuditProcess run = AuditProcess.run(folder, PASSWORD, trusting + " --user trusted");
        assertThat(run.out())
                .doesNotContain("Could not read")
                .contains("The role `shop_app` is a superuser", "The default role");
        assertThat(run.report().at("/summary/errors").asInt(-1)).isZero();
        assertThat(run.report().at("/summary/unchecked").asInt(-1)).isZero();
    }

    @Test
    void wrongPassword() throws IOException {
        assertThat(complaint("battery-staple", trusting + " --user auditor"))
                .contains("cannot log in", "as `auditor`", "incorrect")
                .doesNotContain("battery-staple");
    }

    @Test
    void noUser() throws IOException {
        assertThat(complaint("", trusting)).endsWith("requires a login: pass --user");
    }

    @Test
    void untrustedCertificate() throws IOException {
        assertThat(complaint(PASSWORD, AuditProcess.host(node) + " --tls --user auditor"))
                .contains("its certificate is not trusted", "--tls-ca");
    }

    @Test
    void trustedCertificateOfAnotherHost() throws IOException {
        // The same node under a name that its certificate lacks. The launcher passes the JVM a hosts file of our own.
        Path hosts = Files.writeString(folder.resolve("hosts"), CassandraNode.HOST + " localhost other.test\n");
        AuditProcess run = AuditProcess.run(
                folder,
                Map.of("CQLINT_OPTS", "-Djdk.net.hosts.file=" + hosts),
                trusting.replace("--host " + CassandraNode.HOST, "--host other.test"));
        assertThat(run.complaint()).contains("its certificate is not for `other.test`");
        assertThat(AuditProcess.run(
                                folder, Map.of("CQLINT_OPTS", "-Djdk.net.hosts.file=" + hosts), "--host unlisted.test")
                        .complaint())
                .endsWith("the host name is unknown");
    }

    @Test
    void noTls() throws IOException {
        assertThat(complaint("", AuditProcess.host(node))).endsWith("does it need --tls?");
    }

    @Test
    void closedPort() throws IOException {
        ServerSocket closed = Listeners.silent();
        closed.close();
        String address = CassandraNode.HOST + ":" + closed.getLocalPort();
        assertThat(complaint("", "--host " + address))
                .isEqualTo("cqlint: cannot connect to " + address + ": connection refused");
    }

    @Test
    void silentPort() throws IOException {
        try (ServerSocket silent = Listeners.silent()) {
            assertThat(complaint("", "--host " + CassandraNode.HOST + ":" + silent.getLocalPort()))
                    .contains("no reply within 5 seconds");
        }
    }
}
