package io.cqlint.grammar.parser;

import static org.assertj.core.api.Assertions.assertThat;

import io.cqlint.grammar.tree.Definition;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.List;

/** Parses whole scripts for tests. */
final class Scripts {
    private Scripts() {}

    static List<ParsedStatement> parse(String text) {
        return all(new ScriptParser(text));
    }

    static List<ParsedStatement> all(ScriptParser parser) {
        List<ParsedStatement> statements = new ArrayList<>();
        for (ParsedStatement parsed = parser.next(); parsed != null; parsed = parser.next()) {
            statements.add(parsed);
        }
        return statements;
    }

    static ParsedStatement only(String text) {
        List<ParsedStatement> statements = parse(text);
        assertThat(statements).hasSize(1);
        return statements.get(0);
    }

    /** What must hold for any text at all. */
    static void assertSound(String text) {
        int previousEnd = 0;
        List<Span> definitions = new ArrayList<>();
        for (ParsedStatement parsed : parse(text)) {
            assertThat(parsed.span().start())
                    .isBetween(previousEnd, parsed.span().end());
            previousEnd = parsed.span().end();
            List<Span> spans = new ArrayList<>(parsed.comments());
            spans.add(parsed.span());
            parsed.errors().forEach(error -> spans.add(error.span()));
            parsed.errors().forEach(error -> error.repair().forEach(edit -> spans.add(edit.span())));
            parsed.constructs().forEach(usage -> spans.add(usage.span()));
            assertThat(spans)
                    .allMatch(span -> 0 <= span.start() && span.start() <= span.end() && span.end() <= text.length());
            if (parsed.tree() instanceof Definition) {
                definitions.add(parsed.span());
            }
        }
        ScriptParser firstPass = new ScriptParser(text);
        for (ParsedStatement parsed = firstPass.nextDefinition(); parsed != null; parsed = firstPass.nextDefinition()) {
            definitions.remove(parsed.span());
        }
        assertThat(definitions).as("DDL that the first pass missed").isEmpty();
        all(new ScriptParser(text, new Span(0, text.length()), true));
    }
}
