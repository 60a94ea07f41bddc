package io.cqlint.grammar.parser;

import io.cqlint.grammar.parser.Sketch.Phrase;
import io.cqlint.grammar.tree.Mention;
import io.cqlint.grammar.tree.Mention.Role;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Makes a {@link Sketch}: walks the grammar along a statement's tokens, and steps over what does not fit. */
final class Sketcher {
    /** Keeps an answer quick in a statement of generated size; what lies beyond is not sketched. */
    private static final int MAX_TOKENS = 20_000;

    private final List<Lexeme> tokens;
    private final Nodes nodes;
    private final List<Mention> names = new ArrayList<>();
    private GrammarWalk walk = GrammarWalk.START;
    private int lead;

    private Sketcher(String text, List<Lexeme> tokens) {
        this.tokens = tokens;
        this.nodes = new Nodes(text, false);
    }

    static @Nullable Sketch sketch(String text, int caret) {
        Window window = new Window(text, 0, text.length());
        while (window.advance()) {
            if (window.comments.stream().anyMatch(comment -> encloses(comment, caret))) {
                return null;
            }
            boolean ended = !window.tokens.isEmpty()
                    && text.charAt(window.end - 1) == ';'
                    && last(window).end() < window.end;
            if (!ended || caret < window.end) {
                return window.pastLimit != null || window.tokens.size() > MAX_TOKENS
                        ? null
                        : new Sketcher(text, window.tokens).around(caret);
            }
        }
        return new Sketcher(text, List.of()).around(caret);
    }

    private static Lexeme last(Window window) {
        return window.tokens.get(window.tokens.size() - 1);
    }

    /** Whether text typed at the caret would become part of the token. */
    private static boolean encloses(Lexeme token, int caret) {
        return switch (token.type()) {
            case CqlLexer.UNCLOSED_QUOTE -> token.start() < caret;
            case CqlLexer.STRING, CqlLexer.BLOCK_COMMENT -> token.start() < caret && caret < token.end();
            case CqlLexer.LINE_COMMENT,
                    CqlLexer.HASH_COMMENT,
                    CqlLexer.UNCLOSED_COMMENT,
                    CqlLexer.INTEGER,
                    CqlLexer.FLOAT,
                    CqlLexer.UUID,
                    CqlLexer.BLOB,
                    CqlLexer.DURATION -> token.start() < caret && caret <= token.end();
            default -> false;
        };
    }

    private @Nullable Sketch around(int caret) {
        if (tokens.stream().anyMatch(token -> encloses(token, caret))) {
            return null;
        }
        int at = 0;
        for (; at < tokens.size() && tokens.get(at).end() < caret + (isWord(tokens.get(at)) ? 0 : 1); at++) {
            if (beginsAnother(at)) {
                beginAgain();
            }
            take(at);
        }
        boolean touched = at < tokens.size() && tokens.get(at).start() <= caret && isWord(tokens.get(at));
        // Where a name fits, `use` is the beginning of `user_id`.
        if (touched && beginsAnother(at) && !walk.takes(CqlLexer.WORD)) {
            beginAgain();
        }
        Span word = touched ? tokens.get(at).span() : new Span(caret, caret);
        List<Name> qualifiers = qualifiers(at);
        Set<Role> roles = NameRoles.at(walk, lead);
        List<Phrase> keywords = qualifiers.isEmpty() ? NextKeywords.at(walk) : List.of();
        for (int next = at; next < tokens.size() && ((touched && next == at) || !beginsAnother(next)); next++) {
            take(next);
        }
        return new Sketch(names, word, qualifiers, roles, keywords);
    }

    /** Whether a statement's keyword, or in a batch a write's, begins the next one. Semicolons are often still missing. */
    private boolean beginsAnother(int at) {
        int type = type(at);
        return at > 0
                && GrammarWalk.START.takes(type)
                && Keywords.isReserved(type)
                && (StatementHeads.isWrite(type) || !walk.takes(type));
    }

    private void beginAgain() {
        names.clear();
        boolean inBatch = type(0) == CqlLexer.K_BEGIN;
        walk = inBatch ? GrammarWalk.START.after(CqlLexer.K_BEGIN).after(CqlLexer.K_BATCH) : GrammarWalk.START;
    }

    private void take(int at) {
        Lexeme token = tokens.get(at);
        int type = token.type();
        if (!walk.takes(type)) {
            // A name or value that is not typed yet is the usual gap. Anything else that does not fit is left out.
            GrammarWalk bridged = walk.after(CqlLexer.WORD);
            if (!bridged.takes(type)) {
                return;
            }
            walk = bridged;
        }
        boolean keyword =
                walk.steps().stream().anyMatch(step -> step.rule() != CqlParser.RULE_name && step.takes(type));
        if (!keyword) {
            names.add(new Mention(role(at), qualifiers(at), nodes.name(token)));
        } else if (!token.word().isEmpty()
                && type != CqlLexer.K_IF
                && type != CqlLexer.K_NOT
                && type != CqlLexer.K_EXISTS) {
            lead = type;
        }
        walk = walk.after(type);
    }

    private Role role(int at) {
        Role role = NameRoles.at(walk, lead).iterator().next();
        boolean reference = role == Role.COLUMN || role == Role.FIELD || role == Role.OTHER;
        if (reference) {
            return type(at + 1) == CqlLexer.LPAREN && lead != CqlLexer.K_INDEX ? Role.FUNCTION : role;
        }
        return type(at + 1) == CqlLexer.DOT ? Role.KEYSPACE : role;
    }

    private List<Name> qualifiers(int at) {
        List<Name> qualifiers = new ArrayList<>();
        for (int i = at;
                type(i - 1) == CqlLexer.DOT && Keywords.isName(type(i - 2)) && qualifiers.size() < Limits.MAX_NESTING;
                i -= 2) {
            qualifiers.add(0, nodes.name(tokens.get(i - 2)));
        }
        return qualifiers;
    }

    private int type(int at) {
        return at >= 0 && at < tokens.size() ? tokens.get(at).type() : Token.EOF;
    }

    private static boolean isWord(Lexeme token) {
        return !token.word().isEmpty() || token.type() == CqlLexer.QUOTED_NAME;
    }
}
