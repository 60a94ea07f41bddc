package io.cqlint.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.cqlint.workspace.files.UserError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The conformance module runs the real nodetool of each version. */
class TablestatsTest {
    private static Measurement measured(String keyspace, String table, long largest, long mean, long partitions) {
        return new Measurement(keyspace, table, largest, mean, partitions, Tablestats.SOURCE);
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
        assertThat(Tablestats.parse("f", text))
                .containsExactly(measured("shop", "orders", 5000, 70, 12), measured("shop", "Empty", 0, 0, 0));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"17 bytes|17", "1.5 KiB|1536", "1,5 MiB|1572864", "2 GiB|2147483648", "1 TiB|1099511627776"})
    void readsUnitsAndSortedOutput(String size, long bytes) {
        assertThat(Tablestats.parse("f", "\tTable: shop.orders\n\tCompacted partition maximum bytes: " + size))
                .containsExactly(measured("shop", "orders", bytes, 0, 0));
    }

    @Test
    void readsJson() {
        String json = """
                {"total_number_of_tables": 3,
                 "shop": {"tables": {"orders": {"compacted_partition_maximum_bytes": 50, "compacted_partition_mean_bytes": 7},
                                     "orders.by_state": {"compacted_partition_maximum_bytes": 99}}},
                 "shop.items": {"compacted_partition_maximum_bytes": "1 KiB", "number_of_partitions_estimate": 4}}""";
        assertThat(Tablestats.parse("f", json))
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
