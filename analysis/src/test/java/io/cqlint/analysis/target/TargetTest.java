package io.cqlint.analysis.target;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetTest {
    @ParameterizedTest
    @CsvSource({
        "3.11.19,CASSANDRA_3_11", "4.0.18,CASSANDRA_4_0", "4.1.10,CASSANDRA_4_1", "5.0.9,CASSANDRA_5_0",
        "5.1-SNAPSHOT,CASSANDRA_LATER", "6.0.0,CASSANDRA_LATER", "10.0.1,CASSANDRA_LATER", "unknown,CASSANDRA_5_0"
    })
    void aNodeIsKnownByItsVersion(String version, Target expected) {
        assertThat(Target.ofNode(Map.of("release_version", version)::get)).isEqualTo(expected);
    }
}
