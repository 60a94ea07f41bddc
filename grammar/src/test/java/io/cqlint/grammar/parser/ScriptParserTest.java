package io.cqlint.grammar.parser;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.grammar.tree.Expression.Arithmetic;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Query.Select;
import io.cqlint.grammar.tree.Statement.Unread;
import io.cqlint.grammar.tree.Statement.Use;
import io.cqlint.grammar.tree.SyntaxError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ScriptParserTest {
    static List<String> statements() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/statements.cql"));
    }

    @ParameterizedTest
    @MethodSource("statements")
    void readsEveryKindOfStatement(String cql) {
        ParsedStatement written = Scripts.only(cql);
        ParsedStatement parsed = written.variant() == null ? written : written.variant();
        assertThat(parsed.errors()).isEmpty();
        assertThat(parsed.tree()).isNotInstanceOf(Unread.class);
        assertThat(parsed.span().of(cql)).isEqualTo(cql);
    }

    @Test
    void everyUnreservedKeywordIsAName() {
        for (String word : Keywords.all()) {
            String cql =
                    "CREATE TABLE %1$s (%1$s int PRIMARY KEY); SELECT %1$s, %1$s FROM %1$s WHERE %1$s = 1 ORDER BY %1$s; UPDATE %1$s SET %1$s = 1 WHERE %1$s = 1 IF %1$s = 1"
                            .formatted(word);
            assertThat(Scripts.parse(cql))
                    .as(word)
                    .allMatch(parsed -> parsed.errors().isEmpty() != Keywords.isReserved(word));
        }
    }

    @Test
    void foldsNamesUnlessQuoted() {
        Select select =
                (Select) Scripts.only("SELECT MiXed, \"Mi\"\"Xed\" FROM T").tree();
        assertThat(select.selectors())
                .extracting(selector -> ((ColumnRef) selector.value()).name().text())
                .containsExactly("mixed", "Mi\"Xed");
    }

    @Test
    void productsBindBeforeSums() {
        String cql = "SELECT a - b * c + d FROM t";
        Arithmetic sum = (Arithmetic)
                ((Select) Scripts.only(cql).tree()).selectors().get(0).value();
        assertThat(sum.left().span().of(cql)).isEqualTo("a - b * c");
        assertThat(((Arithmetic) sum.left()).right().span().of(cql)).isEqualTo("b * c");
    }

    @Test
    void spansCountUtf16Units() {
        String cql = "/* 😀 */ SELECT v FROM t WHERE k = '😀' AND c = 2";
        assertThat(((Select) Scripts.only(cql).tree()).where().get(1).span().of(cql))
                .isEqualTo("c = 2");
    }

    @Test
    void commentsGoWithTheStatementThatTheyPrecedeOrTrail() {
        String cql = "-- a\nUSE x /* b */; // c\n-- d\nUSE y;\n-- e";
        assertThat(Scripts.parse(cql))
                .extracting(parsed ->
                        parsed.comments().stream().map(span -> span.of(cql)).toList())
                .containsExactly(List.of("-- a", "/* b */", "// c"), List.of("-- d"), List.of("-- e"));
    }

    @Test
    void aBlockOfHashCommentsIsOneError() {
        ParsedStatement parsed = Scripts.only("# it's one\n# and two\nUSE x;");
        assertThat(parsed.errors())
                .singleElement()
                .satisfies(error -> assertThat(error.repair()).hasSize(2));
        assertThat(parsed.tree()).isInstanceOf(Use.class);
    }

    @Test
    void passesOverWhatCqlshPrints() {
        String cql =
                "Warning: Using a password on the command line can be insecure.\nConnected to Test Cluster at 127.0.0.1:9042\nUse HELP for help.\nadmin@cqlsh:shop> SELECT a\n   ... FROM t;\ncqlsh>";
        assertThat(Scripts.only(cql).tree()).isInstanceOf(Select.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SELECT a FROM ${keyspace}.t WHERE k = {{.Key}} LIMIT $LIMIT$ | false
            CREATE KEYSPACE {{name}} WITH replication = ${replication}   | false
            CREATE TABLE t_${year} (k ${type} PRIMARY KEY)               | false
            INSERT INTO t (k) VALUES ($${ 'a' }$$)                       | false
            SELECT a FROM t WHERE k = 1 ${more}                          | true
            SELECT a FROM t WHERE ${test} AND k = 1                      | true
            UPDATE t ${ttl} SET a = 1 WHERE k = 1                        | true
            CREATE TABLE t (k int PRIMARY KEY) WITH ${options}           | true
            """)
    void holesStandForNamesValuesAndClauses(String cql, boolean incomplete) {
        ParsedStatement parsed = Scripts.only(cql);
        assertThat(parsed.errors()).isEmpty();
        assertThat(parsed.tree()).isNotInstanceOf(Unread.class);
        assertThat(parsed.incomplete()).isEqualTo(incomplete);
    }

    static List<String> tooLarge() {
        return List.of(
                "(".repeat(50_000) + "1" + ")".repeat(50_000),
                "(int)".repeat(50_000) + "1",
                "1" + "+1".repeat(50_000),
                "a" + "[1]".repeat(50_000),
                "(" + "list<".repeat(50_000) + "int" + ">".repeat(50_000) + ")1",
                "a" + ",a".repeat(Limits.MAX_TOKENS));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("tooLarge")
    void pastALimitOneStatementIsGivenUpAndTheNextIsRead(String selector) {
        List<ParsedStatement> parsed = Scripts.parse("SELECT " + selector + " FROM t; USE x;");
        assertThat(parsed.get(0).errors()).singleElement().matches(SyntaxError::pastLimit);
        assertThat(parsed.get(1).tree()).isInstanceOf(Use.class);
    }

    @Test
    void nestedBracketsThatMayBeTypesAreRead() {
        assertThat(Scripts.only("SELECT " + "(a)[".repeat(45) + "1" + "]".repeat(45) + " FROM t")
                        .errors())
                .isEmpty();
    }

    @Test
    void theDeepestAllowedNestingIsRead() {
        assertThat(Scripts.only("SELECT " + "f(".repeat(Limits.MAX_NESTING) + "a" + ")".repeat(Limits.MAX_NESTING)
                                + " FROM t")
                        .errors())
                .isEmpty();
    }
}
