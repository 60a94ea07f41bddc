package io.cqlint.grammar.parser;

import static io.cqlint.grammar.parser.CqlLexer.SEMICOLON;

import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement.Opaque;
import io.cqlint.grammar.tree.SyntaxError;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a script one statement at a time. It never throws: a broken statement carries its error. */
public final class ScriptParser {
    private final String text;
    private final Window window;
    private final StatementReader reader;
    private int nextToken;
    private int nextComment;

    /**
     * Reads part of a text. The part must begin and end between statements.
     *
     * @param openEnded whether more clauses may follow at run time, as with a query that a program assembles
     */
    public ScriptParser(String text, Span part, boolean openEnded) {
        this.text = text;
        this.window = new Window(text, part.start(), part.end());
        this.reader = new StatementReader(openEnded);
    }

    public ScriptParser(String text) {
        this(text, new Span(0, text.length()), false);
    }

    /** The next statement, or null at the end. */
    public @Nullable ParsedStatement next() {
        return next(false, null);
    }

    /** Like {@link #next()}, but passes over the statements that repeat a settled one. */
    public @Nullable ParsedStatement next(Repeats repeats) {
        return next(false, repeats);
    }

    /** Like {@link #next()}, but may pass over statements that are not CREATE, ALTER, DROP or USE without parsing them. */
    public @Nullable ParsedStatement nextDefinition() {
        return next(true, null);
    }

    /** Just after the last statement that was given or passed over. */
    public int position() {
        return window.end;
    }

    private @Nullable ParsedStatement next(boolean definitionsOnly, @Nullable Repeats repeats) {
        if (repeats != null) {
            repeats.stopWatching();
        }
        List<Lexeme> tokens = window.tokens;
        while (nextToken >= tokens.size()) {
            if (!window.advance()) {
                return null;
            }
            nextToken = 0;
            nextComment = 0;
            if (definitionsOnly && !window.hasDefinition) {
                nextToken = tokens.size();
            } else if (tokens.isEmpty()) {
                int end = window.comments.get(window.comments.size() - 1).end();
                return withComments(
                        new StatementReader.Reading(Opaque.EMPTY, null, false, List.of(), 0), new Span(end, end));
            } else if (repeats != null && repeats.absorbs(window, text)) {
                nextToken = tokens.size();
            }
        }
        Tokens run = new Tokens(text, tokens, nextToken, window.runEnd(nextToken));
        StatementReader.Reading reading = window.pastLimit == null
                ? reader.read(run, repeats == null ? null : repeats.watched())
                : new StatementReader.Reading(
                        StatementHeads.unread(run), window.pastLimit, false, List.of(), tokens.size());
        int start = tokens.get(nextToken).start();
        nextToken = reading.next();
        while (nextToken < tokens.size() && tokens.get(nextToken).type() == SEMICOLON) {
            nextToken++;
        }
        if (repeats != null && nextToken < tokens.size()) {
            repeats.stopWatching();
        }
        return withComments(
                reading,
                new Span(
                        start,
                        nextToken < tokens.size() ? tokens.get(nextToken - 1).end() : window.end));
    }

    private ParsedStatement withComments(StatementReader.Reading reading, Span span) {
        List<Span> comments = List.of();
        List<SyntaxError> inComments = List.of();
        if (nextComment < window.comments.size()) {
            boolean last = nextToken >= window.tokens.size();
            int first = nextComment;
            comments = new ArrayList<>();
            while (nextComment < window.comments.size()
                    && (last || window.comments.get(nextComment).start() < span.end())) {
                comments.add(window.comments.get(nextComment++).span());
            }
            inComments = Habits.hashComments(window.comments.subList(first, nextComment), text);
        }
        return statement(reading, span, comments, inComments);
    }

    private static ParsedStatement statement(
            StatementReader.Reading reading, Span span, List<Span> comments, List<SyntaxError> inComments) {
        List<SyntaxError> errors = inComments;
        if (reading.error() != null) {
            errors = new ArrayList<>(inComments);
            errors.add(reading.error());
        }
        StatementReader.Reading variant = reading.variant();
        return new ParsedStatement(
                reading.tree(),
                span,
                errors,
                reading.incomplete(),
                reading.constructs(),
                comments,
                variant == null ? null : statement(variant, span, comments, inComments));
    }
}
