package io.cqlint.analysis.sizing;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmountsTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0 bytes",
        "1, 1 byte",
        "999, 999 bytes",
        "1000, 1 kB",
        "1254000, 1.25 MB",
        "999999, 1 MB",
        "100000000, 100 MB",
        "12300000000000000000000, 12300 EB"
    })
    void bytes(BigInteger bytes, String words) {
        assertThat(Amounts.bytes(bytes)).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1|1 row",
                "999999|999,999 rows",
                "1388889|1.4 million rows",
                "125400000|125 million rows",
                "999999999|1 billion rows"
            })
    void counts(BigInteger count, String words) {
        assertThat(Amounts.about(count, "row")).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0|0 seconds|0 seconds",
                "5400|90 minutes|90 minutes",
                "86400|24 hours|1 day",
                "1388889|16 days|1,388,889 seconds"
            })
    void spans(long seconds, String roughly, String exactly) {
        assertThat(Amounts.roughly(seconds)).isEqualTo(roughly);
        assertThat(Amounts.exactly(seconds)).isEqualTo(exactly);
    }
}
