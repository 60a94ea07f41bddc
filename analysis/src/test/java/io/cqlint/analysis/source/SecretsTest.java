package io.cqlint.analysis.source;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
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
                "CREATE ROLE r WITH PASWORD = '@@' AND OPTIONS = {'@@': '@@'};\nSELECT a FROM t WHERE v = 'b';",
                "CREATE USER 'ann' IDENTIFIED BY '@@';",
                "LOGIN admin '@@';",
                "ALTER ROLE r WITH PASSWORD =\n  \"@@\";",
                "INSERT INTO users (name, api_key, tags) VALUES ('ann', '@@', {'a', 'b'});",
                "INSERT INTO users (name, api_key) VALUES ('@@', '@@', '@@');",
                "INSERT INTO users JSON '{\"name\": \"ann\", \"secret\": \"@@\"}';",
                "SELECT id FROM users WHERE token(id) > 5 AND reset_token IN ('@@', '@@');",
            })
    void starsPasswordsAlone(String text) {
        assertThat(new SourceFile("a", text.replace('@', 'x')).excerpt(0, text.length()))
                .isEqualTo(text.replace('@', '*'));
    }

    @Test
    void anExcerptHidesASecretWhoseStatementBeganManySemicolonsEarlier() {
        String text = "INSERT INTO u (script, password) VALUES ('" + "a();\n".repeat(9) + "', 'hunter2');";
        assertThat(new SourceFile("a.cql", text).excerpt(text.lastIndexOf('\n') + 1, text.length()))
                .isEqualTo("', '*******');");
    }
}
