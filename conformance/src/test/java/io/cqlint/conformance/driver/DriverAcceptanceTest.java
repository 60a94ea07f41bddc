package io.cqlint.conformance.driver;

import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.driver.core.Cluster;
import com.datastax.driver.core.SocketOptions;
import com.datastax.oss.driver.api.core.CqlSession;
import io.cqlint.conformance.NeedsServer;
import io.cqlint.conformance.server.CassandraNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Runs the real drivers against a real node, and compares what they take with the tables that cqlint ships.
 * {@code .ci/checks/drivers} installs the drivers and runs this; {@code -Dcqlint.drivers=record} rewrites the tables.
 *
 * <p>A probe in another language prints a line for each attempt: the row's key, the CQL type or nothing, and {@code .} if
 * it worked, {@code D} if the driver refused or {@code S} if the server did.
 */
@NeedsServer
@EnabledIfSystemProperty(named = "cqlint.drivers", matches = "compare|record")
class DriverAcceptanceTest {
    private static final Path TABLES = Path.of("../analysis/src/main/resources/io/cqlint/analysis/call");
    private static final String PROBES = "src/test/resources/drivers/";

    /** Each CQL type, and the value that the getters read. */
    private static final Map<String, String> VALUES = new TreeMap<>(Map.ofEntries(
            Map.entry("ascii", "'1'"),
            Map.entry("bigint", "1"),
            Map.entry("blob", "0x01"),
            Map.entry("boolean", "true"),
            Map.entry("counter", "c_counter + 1"),
            Map.entry("date", "'2020-01-02'"),
            Map.entry("decimal", "1"),
            Map.entry("double", "1"),
            Map.entry("duration", "1h"),
            Map.entry("float", "1"),
            Map.entry("inet", "'127.0.0.1'"),
            Map.entry("int", "1"),
            Map.entry("list<text>", "['a']"),
            Map.entry("map<text, text>", "{'a': 'b'}"),
            Map.entry("set<text>", "{'a'}"),
            Map.entry("smallint", "1"),
            Map.entry("text", "'1'"),
            Map.entry("time", "1"),
            Map.entry("timestamp", "1"),
            Map.entry("timeuuid", "now()"),
            Map.entry("tinyint", "1"),
            Map.entry("uuid", "now()"),
            Map.entry("varint", "1")));

    private static final List<String> TYPES =
            VALUES.keySet().stream().map(DriverAcceptanceTest::outerName).toList();

    private final CassandraNode node = CassandraNode.shared();
    private final Recording recording = new Recording(TYPES);

    private static String outerName(String type) {
        return type.replaceFirst("<.*", "");
    }

    @BeforeAll
    static void createTables() {
        CassandraNode node = CassandraNode.shared();
        node.useEmptyKeyspace("probes");
        String columns = VALUES.keySet().stream()
                .filter(type -> !type.equals("counter"))
                .map(type -> "c_" + outerName(type) + " " + type)
                .collect(Collectors.joining(", "));
        node.execute(
                "CREATE TABLE samples (k int PRIMARY KEY, " + columns + ")",
                "CREATE TABLE counts (k int PRIMARY KEY, c_counter counter)");
        try (CqlSession session = node.connect()) {
            VALUES.forEach(
                    (type, value) -> session.execute("UPDATE probes." + (type.equals("counter") ? "counts" : "samples")
                            + " SET c_" + outerName(type) + " = " + value + " WHERE k = 0"));
        }
    }

    @Test
    void java3() throws IOException {
        try (Cluster cluster = Cluster.builder()
                .addContactPoint(CassandraNode.HOST)
                .withPort(node.port())
                .withSocketOptions(
                        new SocketOptions().setConnectTimeoutMillis(60_000).setReadTimeoutMillis(60_000))
                .withoutMetrics()
                .build()) {
            new Java3Probe(recording, cluster.connect("probes")).run(TYPES);
        }
        compareWith("java-3");
    }

    @Test
    void java4() throws IOException {
        try (CqlSession session = node.connect()) {
            session.execute("USE probes");
            new Java4Probe(recording, session).run(TYPES);
        }
        compareWith("java-4");
    }

    @Test
    void python() throws IOException {
        run("python", PROBES + "probe.py");
        compareWith("python");
    }

    @Test
    void node() throws IOException {
        run("node", PROBES + "probe.cjs");
        compareWith("node");
    }

    @Test
    void go() throws IOException {
        run("go", "run", PROBES + "probe.go");
        compareWith("go");
    }

    private void run(String... program) throws IOException {
        List<String> command = new ArrayList<>(List.of(program));
        command.add(String.valueOf(node.port()));
        command.addAll(TYPES);
        Process probe = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        for (String line : new String(probe.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList()) {
            String[] fields = line.split("\t", -1);
            recording.add(fields[0], fields[1], fields[2].charAt(0));
        }
        assertThat(probe.onExit().join().exitValue()).as(command.toString()).isZero();
    }

    private void compareWith(String driver) throws IOException {
        Path table = TABLES.resolve(driver + ".txt");
        if (System.getProperty("cqlint.drivers").equals("record")) {
            Files.write(table, recording.lines());
        }
        assertThat(Files.readAllLines(table)).containsExactlyElementsOf(recording.lines());
    }
}
