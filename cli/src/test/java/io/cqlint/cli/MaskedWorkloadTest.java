package io.cqlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.analysis.Analyzer;
import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.SchemaHistory;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.verdict.Verdict;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.parser.ValueMask;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Taking the values out of a statement must not turn one that the server accepts into one that it refuses. */
class MaskedWorkloadTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "selects.cql",
                "writes.cql",
                "type-mismatch.cql",
                "verdicts/computed-values.cql",
                "verdicts/overloads.cql",
                "verdicts/keys.cql"
            })
    void acceptedQueriesStayAccepted(String name) throws IOException {
        String text = Files.readString(Path.of("../rules/src/test/resources/cases", name));
        Script script = Script.of(new SourceFile(name, text));
        Scope scope = new Scope(script, Target.DEFAULT, new SchemaHistory().current(), Schema.UNNAMED);
        List<String> refused = new ArrayList<>();
        int accepted = 0;
        ScriptParser parser = script.parser();
        for (ParsedStatement parsed = parser.next(); parsed != null; parsed = parser.next()) {
            if (Analyzer.changesScope(parsed.tree())) {
                scope = Analyzer.after(Analyzer.apply(parsed, scope));
            } else if (parsed.tree() instanceof Query
                    && Analyzer.check(parsed, scope).verdict() == Verdict.ACCEPTED) {
                accepted++;
                Script masked = Script.of(
                        new SourceFile(name, ValueMask.of(parsed.span().of(text))));
                StatementFacts facts = Analyzer.check(
                        masked.parser().next(), new Scope(masked, Target.DEFAULT, scope.schema(), scope.keyspace()));
                facts.refusals().forEach(refusal -> refused.add(masked.text() + ": " + refusal.reason()));
            }
        }
        assertThat(accepted).isPositive();
        assertThat(refused).isEmpty();
    }
}
