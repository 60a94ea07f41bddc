package io.cqlint.workspace.schema;

import io.cqlint.analysis.Analyzer;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.target.Dialects;
import io.cqlint.extraction.text.StatementText;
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
    final Document document;
    final Script script;
    final List<ParsedStatement> steps;
    /** Whether it holds any DDL, and not just USE. */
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
        int last = DefinitionWords.lastIn(text);
        if (last < 0) {
            return empty(document, script);
        }
        // Parsing stops after the last DDL, so that a huge file of data with a schema at its top is not parsed twice.
        int cut = ScriptCuts.cutAfter(text, last);
        List<ParsedStatement> steps = steps(script, cut, request);
        if (cut < text.length() && !steps.isEmpty() && ScriptCuts.overruns(steps.get(steps.size() - 1), cut, text)) {
            steps = steps(script, text.length(), request);
        }
        return new Outline(document, script, steps);
    }

    private static List<ParsedStatement> steps(Script script, int end, Request request) {
        List<ParsedStatement> steps = new ArrayList<>();
        ScriptParser parser = script.parser(new Span(0, end));
        for (ParsedStatement parsed = parser.nextDefinition(); parsed != null; parsed = parser.nextDefinition()) {
            request.stopIfCancelled();
            ParsedStatement read = Dialects.asReadBy(request.settings().target(), parsed);
            if (Analyzer.changesScope(read.tree()) && !isDropInCode(read, script)) {
                steps.add(read);
            }
        }
        return steps;
    }

    /** When a program runs its DROP is not known, so that changes no schema. Goes by the text, since a broken one has no tree. */
    private static boolean isDropInCode(ParsedStatement parsed, Script script) {
        return script.host() != null && StatementText.drops(parsed.span().of(script.text()));
    }
}
