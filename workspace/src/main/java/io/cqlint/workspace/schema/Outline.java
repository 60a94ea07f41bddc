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

    private static final int CREA = packed("crea");
    private static final int ALTE = packed("alte");
    private static final int DROP = packed("drop");
    private static final int USE = packed("use");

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
        // The four letters from here on, in one number. Unlike a test for the end of each word, this seldom branches.
        int letters = 0;
        for (int at = text.length() - 1; at >= 0; at--) {
            letters = (letters >>> Byte.SIZE) | ((text.charAt(at) | 0x20) << (3 * Byte.SIZE));
            if ((letters == CREA || letters == ALTE || letters == DROP || (letters >>> Byte.SIZE) == USE)
                    && isDefinitionWord(text, at)) {
                return at;
            }
        }
        return -1;
    }

    private static boolean isDefinitionWord(String text, int at) {
        for (String word : WORDS) {
            if (text.regionMatches(true, at, word, 0, word.length())) {
                return !isLetter(text, at - 1) && !isLetter(text, at + word.length());
            }
        }
        return false;
    }

    private static boolean isLetter(String text, int at) {
        return at >= 0
                && at < text.length()
                && ((char) ((text.charAt(at) | 0x20) - 'a') < 26 || text.charAt(at) == '_');
    }

    private static int packed(String letters) {
        int sum = 0;
        for (int i = 0; i < letters.length(); i++) {
            sum = (sum << Byte.SIZE) | letters.charAt(i);
        }
        return sum;
    }
}
