package io.cqlint.grammar.parser;

import static io.cqlint.grammar.parser.CqlLexer.COMMA;
import static io.cqlint.grammar.parser.CqlLexer.K_ALLOW;
import static io.cqlint.grammar.parser.CqlLexer.K_AND;
import static io.cqlint.grammar.parser.CqlLexer.K_APPLY;
import static io.cqlint.grammar.parser.CqlLexer.K_BEGIN;
import static io.cqlint.grammar.parser.CqlLexer.K_CREATE;
import static io.cqlint.grammar.parser.CqlLexer.K_FROM;
import static io.cqlint.grammar.parser.CqlLexer.K_IN;
import static io.cqlint.grammar.parser.CqlLexer.K_LIMIT;
import static io.cqlint.grammar.parser.CqlLexer.K_NULL;
import static io.cqlint.grammar.parser.CqlLexer.K_SET;
import static io.cqlint.grammar.parser.CqlLexer.K_WHERE;
import static io.cqlint.grammar.parser.CqlLexer.K_WITH;
import static io.cqlint.grammar.parser.CqlLexer.RPAREN;
import static io.cqlint.grammar.parser.CqlLexer.WORD;

import io.cqlint.grammar.tree.Edit;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.SyntaxError;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/** Names the habit behind a syntax error: SQL that CQL lacks, or text damaged on its way into the file. */
final class Habits {
    private Habits() {}

    static SyntaxError explain(Tokens tokens, int at, IntervalSet expected) {
        SyntaxError error = ValueHabits.explainDigits(tokens, at);
        if (error == null) {
            error = damagedText(tokens, at);
        }
        if (error == null) {
            error = SqlHabits.explain(tokens, at);
        }
        if (error == null) {
            error = misplaced(tokens, at, expected);
        }
        if (error == null) {
            error = ValueHabits.explain(tokens, at);
        }
        return error != null ? error : Expectation.describe(tokens, at, expected);
    }

    private static @Nullable SyntaxError damagedText(Tokens tokens, int at) {
        Lexeme token = tokens.get(at);
        return switch (token.type()) {
            case CqlLexer.CURLY_STRING -> curlyQuotes(tokens, token);
            case CqlLexer.UNCLOSED_QUOTE ->
                new SyntaxError(
                        token.span(),
                        "this quote is never closed",
                        "close it; a quote inside a string is written twice, as in 'it''s'");
            case CqlLexer.UNCLOSED_COMMENT ->
                new SyntaxError(
                        new Span(token.start(), token.start() + 2),
                        "this comment is never closed",
                        "close it with `*/`");
            case CqlLexer.UNEXPECTED ->
                switch (tokens.text().charAt(token.start())) {
                    case '`' ->
                        new SyntaxError(
                                token.span(),
                                "CQL does not quote names with backticks",
                                "use double quotes, which also keep the name's case");
                    case '_' ->
                        new SyntaxError(
                                token.span(), "a name must start with a letter", "put the name in double quotes");
                    case '‘', '’', '“', '”' ->
                        new SyntaxError(token.span(), "this is a curly quote", "use straight single quotes");
                    case '\u00A0' ->
                        new SyntaxError(
                                token.span(),
                                "this is a no-break space",
                                "use an ordinary space",
                                List.of(new Edit(token.span(), " ")),
                                false);
                    default -> null;
                };
            default -> null;
        };
    }

    private static SyntaxError curlyQuotes(Tokens tokens, Lexeme first) {
        List<Edit> repair = new ArrayList<>();
        for (int at = tokens.from(); at < tokens.to(); at++) {
            Lexeme token = tokens.get(at);
            if (token.type() == CqlLexer.CURLY_STRING) {
                String straight =
                        LexerTable.standIn(tokens.text().charAt(token.start())) == LexerTable.standIn('‘') ? "'" : "\"";
                repair.add(new Edit(new Span(token.start(), token.start() + 1), straight));
                repair.add(new Edit(new Span(token.end() - 1, token.end()), straight));
            }
        }
        return new SyntaxError(
                first.span(),
                "these are curly quotes, as word processors and slides make them",
                "use straight single quotes around a string",
                repair,
                false);
    }

    private static @Nullable SyntaxError misplaced(Tokens tokens, int at, IntervalSet expected) {
        Lexeme token = tokens.get(at);
        if (token.type() == K_WITH && tokens.type(tokens.from()) == K_CREATE && expected.contains(RPAREN)) {
            return new SyntaxError(
                    token.span(),
                    "WITH is inside the brackets of the column list",
                    "close the list with `)` first, then write WITH");
        }
        if (at >= tokens.to() && tokens.type(tokens.from()) == K_BEGIN && expected.contains(K_APPLY)) {
            return new SyntaxError(
                    tokens.get(tokens.from()).span(), "this batch is never applied", "end it with APPLY BATCH");
        }
        if (at >= tokens.to() && expected.contains(RPAREN)) {
            return new SyntaxError(
                    tokens.get(tokens.to() - 1).span(), "a closing bracket is missing", "add `)` after this");
        }
        if (token.type() == K_WITH && expected.contains(K_AND)) {
            return new SyntaxError(token.span(), "WITH is written once", "join further options with AND");
        }
        if (token.type() == CqlLexer.DURATION
                && expected.contains(WORD)
                && tokens.text().charAt(token.start()) == 'P') {
            return new SyntaxError(token.span(), "this name reads as a duration", "write it in lower case");
        }
        boolean endsHead = StatementHeads.isDefinition(tokens.type(tokens.from()))
                && (tokens.type(at + 1) == K_WITH || tokens.type(at + 1) == CqlLexer.LPAREN);
        boolean typedTwice = token.type() == tokens.type(at - 1) && !endsHead;
        if (!Keywords.isReserved(token.type()) || !expected.contains(WORD) || typedTwice) {
            return null;
        }
        boolean startsClause = token.type() == K_FROM
                || token.type() == K_WHERE
                || token.type() == K_AND
                || token.type() == K_SET
                || token.type() == K_LIMIT
                || token.type() == K_ALLOW;
        boolean usedAsName = switch (tokens.type(at + 1)) {
            case COMMA, RPAREN, CqlLexer.EQ, CqlLexer.LT, CqlLexer.GT, CqlLexer.LE, CqlLexer.GE, K_FROM, K_IN -> true;
            // Outside a definition, where a type follows a name, a name is not followed by another or by a value.
            case WORD, K_NULL, CqlLexer.STRING, CqlLexer.INTEGER, CqlLexer.QUESTION ->
                StatementHeads.isDefinition(tokens.type(tokens.from()));
            default ->
                !startsClause
                        || tokens.type(at - 1) == CqlLexer.COLON
                        || StatementHeads.isDefinition(tokens.type(tokens.from()));
        };
        if (usedAsName) {
            return reservedWord(token.span(), tokens.text());
        }
        return tokens.type(at - 1) == COMMA
                ? new SyntaxError(tokens.get(at - 1).span(), "nothing follows this comma", "remove it")
                : null;
    }

    static SyntaxError reservedWord(Span word, String text) {
        String name = word.of(text).toLowerCase(Locale.ROOT);
        return new SyntaxError(
                word,
                "`" + name + "` is a reserved word",
                "choose another name, or write it as \"" + name + "\" everywhere");
    }

    static SyntaxError nameAsValue(Name name, String text) {
        if (name.form() == Name.Form.QUOTED) {
            List<Edit> repair = List.of(new Edit(name.span(), Cql.stringLiteral(name.text())));
            return new SyntaxError(
                    name.span(),
                    "double quotes make a name, and a value is needed here",
                    "put a string in single quotes",
                    repair,
                    false);
        }
        return new SyntaxError(
                name.span(),
                "`" + name.span().of(text) + "` is a name, and a value is needed here",
                "put a string in single quotes; CQL cannot compare a column with another, or copy one into another");
    }

    static SyntaxError missingSemicolon(Lexeme last) {
        List<Edit> repair = List.of(new Edit(new Span(last.end(), last.end()), ";"));
        return new SyntaxError(
                last.span(), "a semicolon is missing before the next statement", "add `;` after this", repair, false);
    }

    /** One error for each block of {@code #} lines. */
    static List<SyntaxError> hashComments(List<Lexeme> comments, String text) {
        List<SyntaxError> errors = new ArrayList<>();
        List<Edit> repair = new ArrayList<>();
        int blockEnd = -1;
        for (Lexeme comment : comments) {
            if (comment.type() != CqlLexer.HASH_COMMENT) {
                continue;
            }
            Span hash = new Span(comment.start(), comment.start() + 1);
            if (blockEnd < 0 || !text.substring(blockEnd, comment.start()).isBlank()) {
                repair = new ArrayList<>();
                errors.add(new SyntaxError(
                        hash, "`#` does not start a comment in CQL", "use `--` or `//`", repair, false));
            }
            repair.add(new Edit(hash, "--"));
            blockEnd = comment.end();
        }
        return errors;
    }
}
