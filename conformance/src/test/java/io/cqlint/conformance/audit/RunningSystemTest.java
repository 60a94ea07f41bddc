package io.cqlint.conformance.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.fasterxml.jackson.databind.JsonNode;
import io.cqlint.conformance.NeedsServer;
import io.cqlint.conformance.server.CassandraNode;
import io.cqlint.conformance.server.ServerVersion;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A node with faults that only its use shows. */
@NeedsServer
class RunningSystemTest {
    private static final String VALUE = "Zebra";
    private static CassandraNode node;
    private static CqlSession session;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws IOException {
        assumeTrue(
                ServerVersion.selected().isAtLeast(ServerVersion.V4_0), "3.11 has no virtual tables and no query logs");
        node = CassandraNode.startWith("slow_query_log_timeout_in_ms: 1\n", CassandraNode.Option.NODETOOL);
        node.execute(
                "CREATE KEYSPACE prod WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 1}",
                "CREATE KEYSPACE greedy WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 3}",
                "CREATE TABLE prod.files (k int, c int, owner text, at timestamp, body blob, PRIMARY KEY (k, c))",
                "CREATE TABLE prod.jobs (k int, c int, PRIMARY KEY (k, c))",
                "CREATE TABLE prod.forgotten (k int PRIMARY KEY)");
        session = node.connect();
        session.execute("USE prod");
        PreparedStatement insert = session.prepare("INSERT INTO files (k, c, body) VALUES (?, ?, ?)");
        PreparedStatement delete = session.prepare("DELETE FROM jobs WHERE k = 1 AND c = ?");
        for (int i = 0; i < 1_200; i++) {
            session.execute(insert.bind(i + 1, 0, ByteBuffer.allocate(10)));
            session.execute(insert.bind(0, i, ByteBuffer.allocate(100_000)));
            session.execute(delete.bind(i));
        }
        node.nodetool("flush", "prod");
    }

    /** The node forgets a read's tombstones within minutes. */
    @BeforeEach
    void readTheDeletedRows() {
        session.execute("SELECT * FROM jobs WHERE k = 1");
    }

    @AfterAll
    static void stop() {
        if (node != null) {
            session.close();
            node.close();
        }
    }

    private AuditProcess live(String more) throws IOException {
        return AuditProcess.run(folder, "", (AuditProcess.host(node) + " " + more).strip());
    }

    private static List<String> rules(JsonNode part) {
        return part.findValuesAsText("rule");
    }

    private static void assertHealthIsJudged(AuditProcess run) throws IOException {
        assertThat(rules(run.table("files")))
                .contains("large-partition")
                .doesNotContain("tombstone-reads", "idle-table");
        assertThat(rules(run.table("jobs"))).containsExactly("tombstone-reads");
        assertThat(rules(run.table("forgotten"))).containsExactly("idle-table");
    }

    @Test
    void theNodeShowsALargePartitionAmongSmallOnesAndTombstones() throws IOException {
        AuditProcess run = live("");
        assertHealthIsJudged(run);
        assertThat(run.report().get("otherFindings").findValuesAsText("message"))
                .contains("The keyspace `greedy` asks for 3 replicas in `datacenter1`, which has 1 node");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tablestats", "tablestats -H", "tablestats -F json"})
    void tablestatsShowTheSameWithoutTheNode(String command) throws IOException {
        Files.writeString(folder.resolve("stats"), node.nodetool(command.split(" ", -1)));
        live("--save-schema saved.cql").report();
        assertHealthIsJudged(AuditProcess.run(folder, "", "--tablestats stats"));
    }

    @Test
    void judgesPreparedStatementsWithoutTheirValues() throws IOException {
        session.prepare("SELECT k FROM files WHERE at > ? AND owner = '" + VALUE + "' ALLOW FILTERING");
        AuditProcess run = live("--keyspaces prod");
        assertThat(run.table("files").at("/queries/0/text").asText())
                .isEqualTo("SELECT k FROM prod.files WHERE at > ? AND owner = ? ALLOW FILTERING");
        assertThat(rules(run.table("files"))).contains("non-key-filtering");
        assertThat(run.out()).doesNotContain(VALUE);
    }

    private static void useTheNode() {
        for (int i = 0; i < 3; i++) {
            session.execute("SELECT k FROM files\n WHERE owner = '" + VALUE + "\n" + i
                    + "' AND at > '2026-01-01' ALLOW FILTERING");
        }
        session.execute("SELECT body FROM files WHERE k = 0 LIMIT 200");
        session.execute("INSERT INTO files (k, c, owner) VALUES (-1, 1, ?)", VALUE);
        assertThatThrownBy(() -> session.execute("SELECT k FROM files WHERE k = '" + VALUE + "'"))
                .hasMessageContaining(VALUE);
    }

    /** Returns a count of the filtering queries. The schema comes from a file, so that nothing prepared is mixed in. */
    private int audited(String count, String log) throws IOException {
        assertThat(log).contains(VALUE);
        Files.writeString(folder.resolve("node.log"), log);
        live("--keyspaces prod --save-schema saved.cql").report();
        AuditProcess run = AuditProcess.run(folder, "", "--queries node.log");
        assertThat(run.out()).doesNotContain(VALUE, "Left out");
        assertThat(rules(run.table("files"))).contains("non-key-filtering").doesNotContain("needless-allow-filtering");
        assertThat(run.report().at("/summary/errors").asInt(-1)).isZero();
        return run.table("files")
                .get("queries")
                .valueStream()
                .filter(query -> query.get("filters").asBoolean())
                .mapToInt(query -> query.get(count).asInt())
                .sum();
    }

    @ParameterizedTest
    @ValueSource(strings = {"FileAuditLogger", "BinAuditLogger"})
    void readsAuditLogs(String logger) throws IOException {
        node.nodetool("enableauditlog", "--logger", logger);
        useTheNode();
        node.nodetool("disableauditlog");
        assertThat(audited("runs", logger.startsWith("Bin") ? node.binaryAuditLog() : node.log()))
                .isEqualTo(3);
    }

    @Test
    void readsSlowReads() throws IOException, InterruptedException {
        // The node reports them every five seconds, and drops some if there are many.
        for (int tries = 0; tries < 10 && !node.log().contains("owner = '" + VALUE + "\n0' LIMIT"); tries++) {
            useTheNode();
            Thread.sleep(3_000);
        }
        assertThat(audited("slowRuns", node.log())).isPositive();
    }

    @Test
    void readsFullQueryLogs() throws IOException {

        Path logs = Files.createDirectory(folder.resolve("fql"));
        node.nodetool("enablefullquerylog", "--path", logs.toString());
        useTheNode();
        node.nodetool("disablefullquerylog");
        assertThat(audited("runs", node.fullQueryLog(logs))).isEqualTo(3);
    }
}
