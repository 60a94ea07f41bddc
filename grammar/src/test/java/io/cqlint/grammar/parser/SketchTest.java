package io.cqlint.grammar.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SketchTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            SELECT a, h.f, ttl(b) AS x FROM k.t WHERE key = v| ~ a COLUMN, h COLUMN, f FIELD, ttl FUNCTION, b COLUMN, x OTHER, k KEYSPACE, t TABLE, key COLUMN, v OTHER
            SELECT a, FROM t WHERE = 1 AND b|                  ~ a COLUMN, t TABLE, b COLUMN
            SELECT * FROM u SELECT | FROM t DELETE FROM v      ~ t TABLE
            CREATE TABLE IF NOT EXISTS t (a u, PRIMARY KEY (a| ~ t NEW_TABLE, a NEW_COLUMN, u TYPE, a COLUMN
            CREATE MATERIALIZED VIEW v AS SELECT a FROM t|     ~ v NEW_TABLE, a COLUMN, t TABLE
            ALTER TYPE IF EXISTS u| ADD f int                  ~ u TYPE, f NEW_COLUMN, int TYPE
            DROP INDEX k.i|                                    ~ k KEYSPACE, i INDEX
            BEGIN BATCH DELETE FROM u; UPDATE t| SET a = 1; DELETE FROM v; APPLY BATCH ~ t TABLE, a COLUMN
            """)
    void tellsWhatEachNameIs(String text, String names) {
        Sketch sketch = Sketch.at(text.replace("|", ""), text.indexOf('|'));
        assertThat(sketch.names())
                .extracting(name -> name.name().text() + " " + name.role())
                .containsExactly(names.split(", ", -1));
    }

    @Test
    void anyCaretInAnyTextLiesInItsWord() {
        String[] pieces =
                "SELECT FROM WHERE t . , ( ) ( [ { } ; ' \" $$ -- /* */ \n 1 ? ${x} = < CREATE TABLE BEGIN BATCH INSERT INTO IF cqlsh> # 😀"
                        .split(" ", -1);
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            String text = random.ints(random.nextInt(12), 0, pieces.length)
                    .mapToObj(i -> pieces[i])
                    .collect(Collectors.joining(round % 2 == 0 ? " " : ""));
            for (int caret = 0; caret <= text.length(); caret++) {
                Sketch sketch = Sketch.at(text, caret);
                if (sketch != null) {
                    assertThat(caret)
                            .as(text)
                            .isBetween(sketch.word().start(), sketch.word().end());
                }
            }
        }
    }
}
