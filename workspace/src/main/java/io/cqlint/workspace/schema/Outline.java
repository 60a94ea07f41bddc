package io.cqlint.workspace.schema;

import io.cqlint.analysis.Analyzer;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.target.Dialects;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement.Use;
import io.cqlint.workspace.project.Document;
import io.cqlint.workspace.project.Request;
import java.util.ArrayList;
import java.util.List;

/** The statements of a script that change the schema or the keyspace in use: all that the first pass parses. */
final class Outline {
    private static final String[] WORDS = {"restore", "create", "alter", "drop", "use"};

    final Document document;
    final Script script;
    final List<ParsedStatement> steps;
    final boolean defines;

    private Outline(Document document, Script script, List<ParsedStatement> steps) {
        this.document = document;
        this.script = script;
        this.steps = steps;
        boolean any = false;
        for (ParsedStatement step : steps) {
            any |= !(step.tree() instanceof Use);
        }
        this.defines = any;
    }

    static Outline empty(Document document, Script script) {
        return new Outline(document, script, List.of());
    }

    static Outline read(Document document, Script script, Request request) {
        String text = script.text();
        int last = lastDefinitionWord(text);
        if (last < 0) {
            return empty(document, script);
        }
        // A schema at the top of a huge file costs only its own length.
        int cut = ScriptCuts.cutAfter(text, last);
        List<ParsedStatement> steps = steps(script, cut, request);
        if (cut < text.length() && !steps.isEmpty() && ScriptCuts.overruns(steps.get(steps.size() - 1), cut, text)) {
            steps = steps(script, text.length(), request);
        }
        return new Outline(document, script, steps);
    }

    /** Whether it holds any DDL. */
    public boolean defines() {
        return defines;
    }

    private static List<ParsedStatement> steps(Script script, int end, Request request) {
        List<ParsedStatement> steps = new ArrayList<>();
        ScriptParser parser = script.parser(new Span(0, end));
        for (ParsedStatement parsed = parser.nextDefinition(); parsed != null; parsed = parser.nextDefinition()) {
            request.stopIfCancelled();
            ParsedStatement read = Dialects.asReadBy(request.settings().target(), parsed);
            if (Analyzer.changesScope(read.tree())) {
                steps.add(read);
            }
        }
        return steps;
    }

    private static int lastDefinitionWord(String text) {
        int wordEnd = text.length();
        for (int at = text.length() - 1; at >= -1; at--) {
            char c = at < 0 ? ' ' : text.charAt(at);
            if ((char) ((c | 0x20) - 'a') < 26 || c == '_') {
                continue;
            }
            int length = wordEnd - at - 1;
            if (length >= 3 && length <= 7) {
                String word = WORDS[7 - length];
                if ((text.charAt(at + 1) | 0x20) == word.charAt(0)
                        && text.regionMatches(true, at + 1, word, 0, length)) {
                    return at + 1;
                }
            }
            wordEnd = at;
        }
        return -1;
    }
}
