package io.cqlint.grammar.parser;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Query;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class RepeatsTest {
    /** The number of statements that are passed over when the checks look at the first value of each in this way. */
    private static int repeats(String script, Consumer<Expression.Literal> check) {
        Repeats repeats = new Repeats();
        ScriptParser parser = new ScriptParser(script);
        for (ParsedStatement parsed = parser.next(repeats); parsed != null; parsed = parser.next(repeats)) {
            if (parsed.tree() instanceof Query.Insert insert) {
                check.accept((Expression.Literal) insert.values().get(0));
            }
            if (repeats.isWatching()) {
                repeats.settle();
            }
        }
        return repeats.count();
    }

    private static String inserts(int... values) {
        StringBuilder script = new StringBuilder();
        for (int value : values) {
            script.append("INSERT INTO t (k) VALUES (").append(value).append(");\n");
        }
        return script.toString();
    }

    @Test
    void theSecondOfAShapeIsThePrecedentForValuesThatAnswerAlike() {
        String script = inserts(1, 2, 2, 3, 40, 5);
        assertThat(repeats(script, value -> {})).isEqualTo(4);
        assertThat(repeats(script, value -> value.is(text -> text.length() > 1)))
                .isEqualTo(3);
        assertThat(repeats(script, value -> assertThat(value.text()).isNotEmpty()))
                .isEqualTo(1);
    }

    @Test
    void aChangeOfSchemaEndsEveryPrecedent() {
        assertThat(repeats(inserts(1, 2) + "USE other;\n" + inserts(3), value -> {}))
                .isZero();
    }
}
