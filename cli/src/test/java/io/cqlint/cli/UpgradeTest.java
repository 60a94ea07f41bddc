package io.cqlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpgradeTest {
    private static final String OLD_TABLE = """
            CREATE TABLE laps (id timeuuid PRIMARY KEY, rider text)
              WITH compaction = {'class': 'DateTieredCompactionStrategy'}
              AND compression = {'sstable_compression': 'LZ4Compressor'}
              AND read_repair_chance = 0.1;
            """;

    @TempDir
    Path folder;

    /** Each as "line level: consequence". */
    private List<String> changes(String cql, String from, String to) throws IOException {
        Run run = new Repository(folder).with("a.cql", cql).check("--target", to, "--from", from, "--format", "json");
        List<String> changes = new ArrayList<>();
        for (JsonNode finding : new ObjectMapper().readTree(run.out()).get("findings")) {
            String message = finding.get("message").asText();
            changes.add(finding.get("line") + " " + finding.get("level").asText() + ": "
                    + message.substring(0, message.indexOf(". ")));
        }
        return changes;
    }

    @Test
    void listsEveryObstacleOfATableAndOfWhatUsesIt() throws IOException {
        String users = """
                CREATE MATERIALIZED VIEW by_rider AS SELECT * FROM laps WHERE rider IS NOT NULL PRIMARY KEY (rider, id);
                SELECT dateOf(id) FROM by_rider WHERE rider = 'a';
                SELECT nope FROM laps;
                SELECT * FROM laps;
                UPDATE laps SET rider = 'a' + 'b' WHERE id = ?;
                CREATE FUNCTION twice (n int) CALLED ON NULL INPUT RETURNS int LANGUAGE javascript AS '2 * n';
                """;
        assertThat(changes(OLD_TABLE + users, "cassandra-3.11", "cassandra-5.0"))
                .containsExactly(
                        "2 error: Blocks an upgrade in place",
                        "3 warning: Breaks only a replay of the DDL",
                        "4 warning: Breaks only a replay of the DDL",
                        "5 warning: Breaks only a replay of the DDL",
                        "6 error: Stops working after the move",
                        "9 note: No longer rejected after the move",
                        "10 error: Blocks an upgrade in place");
    }

    @Test
    void aStrategyThatWasReplacedSinceBlocksNothing() throws IOException {
        String replaced = OLD_TABLE + "ALTER TABLE laps WITH compaction = {'class': 'LeveledCompactionStrategy'};";
        assertThat(changes(replaced, "cassandra-3.11", "cassandra-5.0"))
                .hasSize(3)
                .allMatch(change -> change.contains("replay"));
    }

    @Test
    void aMoveToAnotherServerRunsAllDdlAgain() throws IOException {
        assertThat(changes(OLD_TABLE, "cassandra-3.11", "scylladb"))
                .containsExactly("2 error: Stops working after the move");
    }

    @Test
    void needsATarget() throws IOException {
        Run run = new Repository(folder).with("a.cql", OLD_TABLE).check("--from", "cassandra-3.11");
        assertThat(run.exit()).isEqualTo(ExitCode.FAILURE);
        assertThat(run.err()).contains("--from needs --target");
    }
}
