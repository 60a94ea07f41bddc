package io.cqlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestCommandTest {
    private static final String SCHEMA = """
            CREATE TABLE orders (shop text, id uuid, buyer text, placed timestamp, total int, tags set<text>, wait duration,
              PRIMARY KEY (shop, id));
            CREATE TABLE users (id uuid PRIMARY KEY, email text, name text, city text, age int);
            CREATE TABLE users_by_email (email text PRIMARY KEY, id uuid);
            CREATE TABLE admins (name text PRIMARY KEY, id uuid);
            CREATE MATERIALIZED VIEW residents AS SELECT * FROM users WHERE city IS NOT NULL AND id IS NOT NULL PRIMARY KEY (city, id);
            CREATE MATERIALIZED VIEW founder AS SELECT * FROM users WHERE age IS NOT NULL AND id = 00000000-0000-4000-8000-000000000001 PRIMARY KEY (age, id);
            CREATE TABLE videos (id uuid PRIMARY KEY, userid uuid, title text);
            CREATE TABLE user_videos (userid uuid, id uuid, title text, PRIMARY KEY (userid, id));
            CREATE TABLE pulses (meter int, day date, at timestamp, PRIMARY KEY ((meter, day), at)) WITH default_time_to_live = 60;
            CREATE TABLE hits (page text, country text, n counter, PRIMARY KEY (page, country));
            CREATE TABLE cards (id int PRIMARY KEY, holder text, pan text MASKED WITH DEFAULT);
            CREATE TABLE "A_table_with_a_name_of_forty_five_characters_" (k int PRIMARY KEY, "two; DROP TABLE users;" text);
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeSchema() throws IOException {
        Files.writeString(folder.resolve("schema.cql"), SCHEMA);
    }

    private Run suggest(String query) {
        return Run.in(folder, "suggest", "--schema", "schema.cql", query);
    }

    private static String prose(Run run) {
        return run.out().replace("\n-- ", " ");
    }

    @Test
    void equalitiesPartitionAndTheRangeClustersBeforeTheOldKey() {
        Run run = suggest(
                "SELECT id, total FROM orders WHERE placed > ? AND buyer = ? ORDER BY placed DESC LIMIT 20 ALLOW FILTERING");
        assertThat(run.exit()).isZero();
        assertThat(run.out())
                .contains("""
                CREATE TABLE orders_by_buyer (
                  buyer text,
                  placed timestamp,
                  shop text,
                  id uuid,
                  total int,
                  PRIMARY KEY ((buyer), placed, shop, id)
                ) WITH CLUSTERING ORDER BY (placed DESC, shop ASC, id ASC);

                SELECT id, total FROM orders_by_buyer WHERE placed > ? AND buyer = ? ORDER BY placed DESC LIMIT 20;
                """, "--   PRIMARY KEY ((buyer, day), placed, shop, id)")
                .doesNotContain("MATERIALIZED VIEW", "SAI");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            SELECT * FROM orders WHERE buyer = ?                          | --   CREATE MATERIALIZED VIEW orders_by_buyer AS
            SELECT * FROM orders WHERE buyer = ?                          | --   CREATE CUSTOM INDEX ON orders (buyer) USING
            SELECT id FROM orders WHERE tags CONTAINS 'x'                 | SELECT id FROM orders_by_tag WHERE tag = 'x';
            SELECT * FROM orders WHERE shop = ? ORDER BY total DESC       | CREATE TABLE orders_by_total
            SELECT * FROM orders WHERE buyer = ? AND total IN (1, 2)      | PRIMARY KEY ((buyer), total, shop, id)
            SELECT * FROM pulses WHERE at = ?                             | WITH default_time_to_live = 60;
            SELECT DISTINCT meter, day FROM pulses WHERE day = ?          | PRIMARY KEY ((day), meter)
            SELECT n FROM hits WHERE country = ?                          | n counter,
            SELECT * FROM cards WHERE holder = ?                          | MASKED WITH
            SELECT id FROM users WHERE name = ?                           | CREATE TABLE users_by_name
            SELECT id FROM users WHERE age = ?                            | CREATE TABLE users_by_age
            SELECT name FROM users WHERE email = ?                        | CREATE TABLE users_by_email_2
            SELECT name FROM users WHERE email = ?                        | but lacks `name`
            """)
    void aNewTableAndItsQueryPassTheCheck(String query, String expected) throws IOException {
        Run run = suggest(query);
        assertThat(run.out()).contains(expected).doesNotContain("Cassandra rejects");
        assertChecks(run);
    }

    private void assertChecks(Run suggestion) throws IOException {
        Files.writeString(folder.resolve("schema.cql"), SCHEMA + suggestion.out());
        Run check = Run.in(folder, "check", "schema.cql", "--ignore", "unbounded-partition,hot-partition");
        assertThat(check.exit()).as(check.out()).isZero();
    }

    @Test
    void oddNamesStayNamesAndFitTheLimit() throws IOException {
        Run run = suggest(
                "SELECT k FROM \"A_table_with_a_name_of_forty_five_characters_\" WHERE \"two; DROP TABLE users;\" = ?");
        assertThat(run.out()).contains("CREATE TABLE \"A_table_with_a_name_of_forty_five_characters__by\" (");
        assertChecks(run);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SELECT id FROM users WHERE email = ? ALLOW FILTERING  | SELECT id FROM users_by_email WHERE email = ?;
            SELECT * FROM users WHERE city = ?                    | SELECT * FROM residents WHERE city = ?;
            SELECT name FROM residents WHERE id = ?               | SELECT name FROM users WHERE id = ?;
            SELECT title FROM videos WHERE userid = ?             | SELECT title FROM user_videos WHERE userid = ?;
            SELECT * FROM users WHERE id = ? ALLOW FILTERING      | SELECT * FROM users WHERE id = ?;
            SELECT * FROM pulses WHERE meter = ? AND day IN ?     | SELECT * FROM pulses WHERE meter = ? AND day IN ?;
            """)
    void anExistingTableIsNamedInstead(String query, String rewritten) {
        Run run = suggest(query);
        assertThat(run.exit()).isZero();
        assertThat(run.out()).contains("already serves this query", rewritten).doesNotContain("CREATE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SELECT * FROM orders WHERE shop = ? AND placed > ? AND total > ?     | ranges on `placed` and `total`
            SELECT * FROM orders WHERE shop = ? AND placed > ? ORDER BY total    | selects by `placed` but orders by `total`
            SELECT * FROM orders WHERE placed > ?                                | Partition by a time bucket
            SELECT * FROM orders                                                 | nothing names a partition
            SELECT * FROM orders WHERE shop IN ? ORDER BY id                     | merge the results
            SELECT * FROM users WHERE id IN ?                                    | one query for each value
            SELECT * FROM orders WHERE wait = 1h                                 | cannot be part of a key
            SELECT * FROM hits WHERE n = 1                                       | cannot be part of a key
            SELECT * FROM orders WHERE tags CONTAINS ? AND tags CONTAINS ?       | several elements
            SELECT * FROM orders WHERE total = ? PER PARTITION LIMIT 1           | PER PARTITION LIMIT
            SELECT writetime(buyer) FROM orders WHERE buyer = ?                  | not available
            SELECT * FROM orders WHERE token(shop) > ?                           | token range
            """)
    void whenNoTableCanItSaysWhy(String query, String why) {
        Run run = suggest(query);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(prose(run)).contains(why);
        assertThat(run.out().lines()).allMatch(line -> line.isEmpty() || line.startsWith("--"));
    }

    @Test
    void aMissingQueryIsNamed() {
        assertThat(Run.in(folder, "suggest").err()).contains("Missing required parameter", "QUERY");
    }

    @Test
    void saiIsOfferedOnlyWhereTheTargetHasIt() {
        String query = "SELECT * FROM orders WHERE placed > ? AND total > ?";
        assertThat(suggest(query).out()).contains("ON orders (placed)", "ON orders (total)");
        assertThat(Run.in(folder, "suggest", "--target", "cassandra-4.1", query).out())
                .contains("No single table")
                .doesNotContain("SAI");
    }

    @Test
    void theQueryMayComeFromStandardInputAndTheSchemaFromTheFolder() {
        assertThat(Run.withInput(folder, "-- a comment\nSELECT * FROM orders\nWHERE buyer = ?;\n", "suggest", "-")
                        .out())
                .contains("CREATE TABLE orders_by_buyer");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DELETE FROM users WHERE id = ?                  | only a SELECT
            DELETE FROM users WHERE email = ?               | only a SELECT
            SELECT * FROM users; DELETE FROM users WHERE id = ? | line 1: only a SELECT
            ''                                              | no SELECT
            SELECT * FROM users WHERE emial = ?             | did you mean `email`?
            SELECT * FROM nowhere WHERE k = ?               | `nowhere`
            SELECT * FROM users WHERE age = 1 OR age = 2    | OR
            SELECT * FROM users WHERE ${filter}             | placeholder
            """)
    void badInputGetsOneLine(String query, String words) {
        Run run = suggest(query);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(words).hasLineCount(1);
    }
}
