package io.cqlint.analysis.target;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.Analyzer;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.SchemaHistory;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.ParsedStatement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Other servers' syntax is read by cutting and splicing tokens, which must cope with any damage to a statement. */
class OtherSyntaxPropertiesTest {
    private static final String TABLE = "CREATE TABLE t (k int, c int, v text, PRIMARY KEY (k, c));\n";
    private static final List<String> STATEMENTS = List.of(
            "CREATE KEYSPACE IF NOT EXISTS a",
            "CREATE TABLE u ( k int PRIMARY KEY , desc text NOT NULL , e timestamp TTL , n int CHECK n > 0 ) WITH VERTEX LABEL x",
            "CREATE TABLE a . u LIKE t",
            "RESTORE TABLE u FROM TABLE t",
            "ALTER TABLE t TTL v",
            "ALTER TABLE t DROP v USING TIMESTAMP ?",
            "ALTER TABLE t ADD TAGS { 'a' : 'b' }",
            "SELECT execute FROM t WHERE ( k = 1 AND v : 'a' ) OR c BETWEEN 1 AND 2 ORDER BY v BM25 OF 'a' LIMIT 1 OFFSET 2",
            "SELECT v FROM MUTATION_FRAGMENTS ( t ) WHERE BM25 ( v , 'a' ) > 0 ORDER BY ANN ( v ) USING SERVICE_LEVEL s",
            "DELETE FROM t WHERE k = 1 AND v NOT CONTAINS 1 IF v LIKE 'a' BYPASS LARGE_DATA_GUARDRAILS",
            "TRUNCATE t USING TIMEOUT 1s",
            "GRANT AUTHORIZE FOR UPDATE ON 'a' ROWS IN t TO r",
            "BEGIN TRANSACTION SELECT v FROM t ; UPDATE t SET v = ${x} ; COMMIT TRANSACTION");

    @ParameterizedTest
    @EnumSource(Target.class)
    void aDamagedStatementNeverHidesTheNext(Target target) {
        Random random = new Random(target.id().hashCode());
        for (int round = 0; round < 1500; round++) {
            List<String> words = wordsOf(random);
            for (int edits = random.nextInt(4); edits > 0 && words.size() > 1; edits--) {
                int at = random.nextInt(words.size());
                List<String> donor = wordsOf(random);
                switch (random.nextInt(3)) {
                    case 0 -> words.remove(at);
                    case 1 -> words.add(at, donor.get(random.nextInt(donor.size())));
                    default -> words.subList(Math.max(1, at), words.size()).clear();
                }
            }
            String text = TABLE + String.join(" ", words) + ";\nUSE last;";
            assertThat(keyspaceAfter(text, target)).as(text).isEqualTo("last");
        }
    }

    private static List<String> wordsOf(Random random) {
        return new ArrayList<>(
                List.of(STATEMENTS.get(random.nextInt(STATEMENTS.size())).split(" ")));
    }

    private static String keyspaceAfter(String text, Target target) {
        Script script = Script.of(new SourceFile("test.cql", text));
        Scope scope = new Scope(script, target, new SchemaHistory().current(), Schema.UNNAMED);
        ScriptParser parser = script.parser();
        for (ParsedStatement parsed = parser.next(); parsed != null; parsed = parser.next()) {
            if (Analyzer.changesScope(parsed.tree())) {
                scope = Analyzer.after(Analyzer.apply(parsed, scope));
            } else {
                Analyzer.check(parsed, scope);
            }
        }
        return scope.keyspace();
    }
}
