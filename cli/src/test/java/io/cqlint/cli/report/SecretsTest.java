package io.cqlint.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    /** Each {@code @} is a character that must be starred, and nothing else may be. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "CREATE ROLE r WITH PASSWORD = '@@@' AND LOGIN = true;",
                "-- ALTER USER u WITH PASSWORD $$@@$$;",
                "CREATE ROLE r WITH PASSWORD = @@@\nAND LOGIN = true;",
                "UPDATE users SET password = '@@' WHERE id = 1;",
                "run(\"CREATE ROLE r WITH PASSWORD = \"\n + \"'@@'\");",
                "run(\"CREATE ROLE r WITH\\nPASSWORD = '@@' AND LOGIN = true\");",
                "CREATE ROLE r;\nCREATE TABLE users (id int PRIMARY KEY, password text, password_hash text);",
                "SELECT password FROM users WHERE password = ?;",
            })
    void starsPasswordsAlone(String text) {
        assertThat(Secrets.excerpt(text.replace('@', 'x'), 0, text.length())).isEqualTo(text.replace('@', '*'));
    }
}
