package io.cqlint.analysis.ddl;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.Analyzer;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.SchemaHistory;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.target.Target;
import io.cqlint.grammar.tree.Edit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionRepairTest {
    private static final String TABLE = "CREATE TABLE t (k int PRIMARY KEY)";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            WITH read_repair_chance = 0;                                      | ;
            WITH read_repair_chance = 0 AND cdc = false;                      | " WITH cdc = false;"
            WITH cdc = false~    AND read_repair_chance = 0~    AND id = ${x};  | " WITH cdc = false~    AND id = ${x};"
            WITH cdc = false -- off~AND read_repair_chance = 0;               | " WITH cdc = false -- off~;"
            WITH cdc = false AND /* old */ read_repair_chance = 0;            | " WITH cdc = false /* old */ ;"
            WITH COMMENT = 'and' AND compression = {'sstable_compression': 'LZ4Compressor'}; | " WITH COMMENT = 'and' AND compression = {'class': 'LZ4Compressor'};"
            """)
    void repairLeavesTheRestOfTheClause(String clause, String repaired) {
        String text = TABLE + " " + clause.replace('~', '\n');
        StringBuilder result = new StringBuilder(text);
        List<Edit> edits = repair(text);
        for (int i = edits.size() - 1; i >= 0; i--) {
            result.replace(
                    edits.get(i).span().start(),
                    edits.get(i).span().end(),
                    edits.get(i).replacement());
        }
        assertThat(result.toString()).isEqualTo(TABLE + repaired.replace('~', '\n'));
    }

    @Test
    void theOnlyOptionOfAnAlterStays() {
        assertThat(repair("ALTER TABLE t WITH read_repair_chance = 0;")).isEmpty();
    }

    private static List<Edit> repair(String text) {
        Script script = Script.of(new SourceFile("schema.cql", text));
        Scope scope = new Scope(script, Target.DEFAULT, new SchemaHistory().current(), Schema.UNNAMED);
        return Analyzer.apply(script.parser().next(), scope).refusals().get(0).repair();
    }
}
