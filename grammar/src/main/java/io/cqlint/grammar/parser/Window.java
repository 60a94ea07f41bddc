package io.cqlint.grammar.parser;

import static io.cqlint.grammar.parser.CqlLexer.K_ALTER;
import static io.cqlint.grammar.parser.CqlLexer.K_BATCH;
import static io.cqlint.grammar.parser.CqlLexer.K_BEGIN;
import static io.cqlint.grammar.parser.CqlLexer.K_COUNTER;
import static io.cqlint.grammar.parser.CqlLexer.K_CREATE;
import static io.cqlint.grammar.parser.CqlLexer.K_DROP;
import static io.cqlint.grammar.parser.CqlLexer.K_UNLOGGED;
import static io.cqlint.grammar.parser.CqlLexer.K_USE;
import static io.cqlint.grammar.parser.CqlLexer.LBRACE;
import static io.cqlint.grammar.parser.CqlLexer.LBRACKET;
import static io.cqlint.grammar.parser.CqlLexer.LPAREN;
import static io.cqlint.grammar.parser.CqlLexer.RBRACE;
import static io.cqlint.grammar.parser.CqlLexer.RBRACKET;
import static io.cqlint.grammar.parser.CqlLexer.RPAREN;
import static io.cqlint.grammar.parser.CqlLexer.SEMICOLON;

import io.cqlint.grammar.tree.SyntaxError;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * The tokens up to the next semicolon outside a batch or a transaction, which is all that the parser ever holds of a script. A window
 * is one statement unless semicolons are missing.
 */
final class Window {
    final List<Lexeme> tokens = new ArrayList<>();
    final List<Lexeme> comments = new ArrayList<>();

    /** After the semicolon, or else after the last token. */
    int end;

    boolean hasDefinition;

    @Nullable
    SyntaxError pastLimit;

    private final String text;
    private final Scanner scanner;
    private final Transcript transcript;
    private boolean exhausted;
    private boolean hasSemicolon;

    Window(String text, int start, int limit) {
        this.text = text;
        this.scanner = new Scanner(text, start, limit);
        this.transcript = new Transcript(text);
    }

    /** Moves to the next window. The last one may hold only comments. */
    boolean advance() {
        if (exhausted) {
            return false;
        }
        tokens.clear();
        comments.clear();
        hasDefinition = false;
        hasSemicolon = false;
        pastLimit = null;
        int depth = 0;
        boolean inBatch = false;
        boolean inTransaction = false;
        int previous = SEMICOLON;
        while (true) {
            Lexeme token = scanner.next();
            int type = token.type();
            int noiseEnd = transcript.noiseEnd(token, tokens.isEmpty());
            if (noiseEnd >= 0) {
                scanner.seek(noiseEnd);
                continue;
            }
            switch (type) {
                case Token.EOF -> {
                    exhausted = true;
                    return !tokens.isEmpty() || !comments.isEmpty();
                }
                case CqlLexer.LINE_COMMENT, CqlLexer.BLOCK_COMMENT, CqlLexer.HASH_COMMENT -> {
                    comments.add(token);
                    continue;
                }
                case SEMICOLON -> {
                    if (tokens.isEmpty()) {
                        continue;
                    }
                    // SQL's `BEGIN TRANSACTION;` is a statement by itself.
                    if (!inBatch && !(inTransaction && tokens.size() > 2)) {
                        end = token.end();
                        readTrailingComments();
                        return true;
                    }
                    hasSemicolon = true;
                    depth = 0;
                }
                case K_CREATE, K_ALTER, K_DROP, K_USE, K_BEGIN -> {
                    if ((inBatch || inTransaction) && previous == SEMICOLON) { // it lacks its APPLY or COMMIT
                        scanner.seek(end);
                        comments.removeIf(comment -> comment.start() >= end);
                        return true;
                    }
                    hasDefinition |= type != K_BEGIN;
                }
                case CqlLexer.WORD -> {
                    if (inTransaction || tokens.size() < 2) {
                        String word = token.word();
                        inTransaction = inTransaction
                                ? !word.equals("commit")
                                : previous == K_BEGIN && word.equals("transaction");
                        hasDefinition |= tokens.isEmpty() && word.equals("restore");
                    }
                }
                case K_BATCH -> inBatch = previous == K_BEGIN || previous == K_UNLOGGED || previous == K_COUNTER;
                case LPAREN, LBRACKET, LBRACE -> {
                    if (++depth > Limits.MAX_NESTING && pastLimit == null) {
                        pastLimit = Limits.tooDeep(token.span());
                    }
                }
                case RPAREN, RBRACKET, RBRACE -> depth--;
                default -> {}
            }
            if (tokens.size() < Limits.MAX_TOKENS) {
                tokens.add(token);
            } else if (pastLimit == null) {
                pastLimit = Limits.tooLarge(tokens.get(0).span());
            }
            previous = type;
            end = token.end();
        }
    }

    /** Where the statement that starts at a token ends at the latest. After a batch that lacks its APPLY, semicolons count again. */
    int runEnd(int start) {
        if (!hasSemicolon || tokens.get(start).type() == K_BEGIN) {
            return tokens.size();
        }
        int at = start + 1;
        while (at < tokens.size() && tokens.get(at).type() != SEMICOLON) {
            at++;
        }
        return at;
    }

    private void readTrailingComments() {
        int after = scanner.position();
        while (true) {
            int next = after;
            while (next < text.length() && (text.charAt(next) == ' ' || text.charAt(next) == '\t')) {
                next++;
            }
            if (!text.startsWith("--", next) && !text.startsWith("//", next) && !text.startsWith("/*", next)) {
                break;
            }
            Lexeme token = scanner.next();
            if (token.type() != CqlLexer.LINE_COMMENT && token.type() != CqlLexer.BLOCK_COMMENT) {
                break;
            }
            comments.add(token);
            after = token.end();
        }
        scanner.seek(after);
    }
}
