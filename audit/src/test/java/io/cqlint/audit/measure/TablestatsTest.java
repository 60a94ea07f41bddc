package io.cqlint.audit.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.cqlint.analysis.cluster.TableFigures.Figure;
import io.cqlint.workspace.files.UserError;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The conformance module runs the real nodetool of each version. */
class TablestatsTest {
    private static String measured(String keyspace, String table, long largest, long mean, long partitions) {
        return keyspace + "." + table + " " + List.of(largest, mean, partitions);
    }

    private static List<String> sizes(String text) {
        return Tablestats.parse("f", text).stream()
                .map(found -> measured(
                        found.keyspace(),
                        found.table(),
                        found.figures().value(Figure.LARGEST_PARTITION_BYTES),
                        found.figures().value(Figure.MEAN_PARTITION_BYTES),
                        found.figures().value(Figure.PARTITIONS)))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
        Table: shop.jobs
        SSTable count: 140
        SSTables in each level: [120/4, 20/10, 0]
        Space used (live): 1.5KiB
        Local read count: 2
        Local write count: 0
        Compacted partition maximum bytes: 9
        Average tombstones per slice (last five minutes): 4768.333333333333
        Maximum tombstones per slice (last five minutes): 5722
        """, """
        {"shop.jobs": {"sstable_count": 140, "sstables_in_each_level": ["120/4", "20/10", "0"], "space_used_live": "1536",
          "local_read_count": 2, "local_write_count": 0, "compacted_partition_maximum_bytes": 9,
          "average_tombstones_per_slice_last_five_minutes": 4768.3, "maximum_tombstones_per_slice_last_five_minutes": 5722}}
        """})
    void readsHealth(String text) {
        assertThat(Stream.of(
                                Figure.SSTABLES,
                                Figure.UNLEVELED_SSTABLES,
                                Figure.DISK_BYTES,
                                Figure.READS,
                                Figure.WRITES,
                                Figure.USUAL_TOMBSTONES,
                                Figure.MOST_TOMBSTONES)
                        .map(figure -> Tablestats.parse("f", text)
                                .get(0)
                                .figures()
                                .get(figure)
                                .value()))
                .containsExactly(140L, 120L, 1536L, 2L, 0L, 4768L, 5722L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Keyspace : shop", "Keyspace: shop"})
    void readsTablesUnderTheirKeyspaceAndSkipsIndexes(String heading) {
        String text = """
                $ nodetool tablestats
                %s
                \tRead Count: 3
                \t\tTable: orders
                \t\tNumber of partitions (estimate): 12
                \t\tCompacted partition maximum bytes: 5000
                \t\tCompacted partition mean bytes: 70
                \t\tTable (index): orders.by_state
                \t\tCompacted partition maximum bytes: 999999
                \t\tTable: Empty
                \t\tNumber of partitions (estimate): -1
                \t\tCompacted partition maximum bytes: 0
                """.formatted(heading).replace("\n", "\r\n");
        assertThat(sizes(text))
                .containsExactly(measured("shop", "orders", 5000, 70, 12), measured("shop", "Empty", 0, 0, 0));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"17 bytes|17", "1.5 KiB|1536", "1,5 MiB|1572864", "2 GiB|2147483648", "1 TiB|1099511627776"})
    void readsUnitsAndSortedOutput(String size, long bytes) {
        assertThat(sizes("\tTable: shop.orders\n\tCompacted partition maximum bytes: " + size))
                .containsExactly(measured("shop", "orders", bytes, 0, 0));
    }

    @Test
    void readsJson() {
        String json = """
                {"total_number_of_tables": 3,
                 "shop": {"tables": {"orders": {"compacted_partition_maximum_bytes": 50, "compacted_partition_mean_bytes": 7},
                                     "orders.by_state": {"compacted_partition_maximum_bytes": 99}}},
                 "shop.items": {"compacted_partition_maximum_bytes": "1 KiB", "number_of_partitions_estimate": 4}}""";
        assertThat(sizes(json))
                .containsExactly(measured("shop", "orders", 50, 7, 0), measured("shop", "items", 1024, 0, 4));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "CREATE TABLE t (k int PRIMARY KEY);",
                "{}",
                "{\"a\": ",
                "Keyspace: k\nTable: t",
                "Table: t\nCompacted partition maximum bytes: lots"
            })
    void refusesAnythingElse(String text) {
        assertThatThrownBy(() -> Tablestats.parse("stats.txt", text))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith("stats.txt")
                .hasMessageContaining("`nodetool tablestats`");
    }
}
