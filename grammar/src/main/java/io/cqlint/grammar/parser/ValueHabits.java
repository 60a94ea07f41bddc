package io.cqlint.grammar.parser;

import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.SyntaxError;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises a value or a marker that is misspelt, and so falls apart into several tokens. */
final class ValueHabits {
    private static final int MAX_TOKENS = 24;
    private static final Pattern DATE_OR_TIME =
            Pattern.compile("\\d{4}-\\d\\d?-\\d\\d?(?:T[\\d:.+Z-]++)?|\\d\\d?:\\d\\d[\\d:.]*+");
    private static final Pattern ADDRESS = Pattern.compile("\\d{1,3}(?:\\.\\d{1,3}){3}");
    private static final Pattern NEARLY_UUID = Pattern.compile("\\p{XDigit}{6,}+(?:-\\w++){2,}+");

    private ValueHabits() {}

    static @Nullable SyntaxError explain(Tokens tokens, int at) {
        if (at == tokens.from() || at >= tokens.to()) {
            return null;
        }
        Span run = run(tokens, at);
        String text = run.of(tokens.text());
        if (DATE_OR_TIME.matcher(text).matches() || ADDRESS.matcher(text).matches()) {
            return new SyntaxError(
                    run, "a date, a time or an address is written as a string", "put it in single quotes");
        }
        if (NEARLY_UUID.matcher(text).matches()) {
            return new SyntaxError(run, "this is not a UUID", "a UUID has groups of 8, 4, 4, 4 and 12 hex digits");
        }
        if (text.length() > 2 && text.regionMatches(true, 0, "0x", 0, 2) && tokens.type(at - 1) == CqlLexer.BLOB) {
            return new SyntaxError(
                    run, "a blob has only hex digits after 0x", "for the bytes of a string, write `textAsBlob('...')`");
        }
        if (text.startsWith(".") && tokens.type(at + 1) == CqlLexer.INTEGER) {
            return new SyntaxError(run, "a number cannot start with its point", "write a 0 before it");
        }
        if (text.startsWith(":") && tokens.type(at) == CqlLexer.INTEGER) {
            return new SyntaxError(run, "bind markers are not numbered", "write `?`, or a name such as `:id`");
        }
        return null;
    }

    /** Digits that run on into an underscore or a word. */
    static @Nullable SyntaxError explainDigits(Tokens tokens, int at) {
        Lexeme token = tokens.get(at);
        Lexeme before = tokens.get(at - 1);
        if (token.type() == CqlLexer.UNEXPECTED
                && tokens.text().charAt(token.start()) == '_'
                && before.type() == CqlLexer.INTEGER
                && before.end() == token.start()) {
            return new SyntaxError(token.span(), "a number has no underscores", "remove it");
        }
        if ((token.type() == CqlLexer.INTEGER || token.type() == CqlLexer.DURATION)
                && tokens.type(at + 1) == CqlLexer.WORD
                && joins(tokens, at)
                && Character.isDigit(tokens.text().charAt(token.start()))
                && !joins(tokens, at - 1)) {
            return new SyntaxError(
                    token.span().through(tokens.get(at + 1).span()),
                    "a name must start with a letter",
                    "put the name in double quotes");
        }
        return null;
    }

    /** The tokens around {@code at} that touch each other and could be one value. */
    private static Span run(Tokens tokens, int at) {
        int first = at;
        int last = at;
        while (at - first < MAX_TOKENS && joins(tokens, first - 1)) {
            first--;
        }
        while (last - at < MAX_TOKENS && joins(tokens, last)) {
            last++;
        }
        return tokens.get(first).span().through(tokens.get(last).span());
    }

    private static boolean joins(Tokens tokens, int left) {
        return isPiece(tokens.type(left))
                && isPiece(tokens.type(left + 1))
                && tokens.get(left).end() == tokens.get(left + 1).start();
    }

    private static boolean isPiece(int type) {
        return switch (type) {
            case CqlLexer.INTEGER,
                    CqlLexer.FLOAT,
                    CqlLexer.DURATION,
                    CqlLexer.UUID,
                    CqlLexer.BLOB,
                    CqlLexer.WORD,
                    CqlLexer.DOT,
                    CqlLexer.COLON,
                    CqlLexer.MINUS,
                    CqlLexer.PLUS -> true;
            default -> false;
        };
    }
}
