package io.cqlint.audit.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.cqlint.workspace.files.UserError;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
    @ParameterizedTest
    @CsvSource({
        "db,db:9042",
        "app_db_1:9142,app_db_1:9142",
        "127.0.0.1:1,127.0.0.1:1",
        "::1,[::1]:9042",
        "[::1]:9,[::1]:9",
        "abc:9042,abc:9042"
    })
    void reads(String text, String address) {
        assertThat(Address.parse(text)).hasToString(address);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "db:", "db:0", "db:70000", "a,b", "cql://me:secret@db"})
    void refusesWithoutRepeatingTheText(String text) {
        assertThatThrownBy(() -> Address.parse(text))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("--host")
                .hasMessageNotContaining("secret");
    }
}
