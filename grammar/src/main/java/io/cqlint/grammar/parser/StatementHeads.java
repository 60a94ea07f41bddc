package io.cqlint.grammar.parser;

import static io.cqlint.grammar.parser.CqlLexer.COMMA;
import static io.cqlint.grammar.parser.CqlLexer.K_AGGREGATE;
import static io.cqlint.grammar.parser.CqlLexer.K_ALL;
import static io.cqlint.grammar.parser.CqlLexer.K_ALTER;
import static io.cqlint.grammar.parser.CqlLexer.K_AS;
import static io.cqlint.grammar.parser.CqlLexer.K_BATCH;
import static io.cqlint.grammar.parser.CqlLexer.K_BEGIN;
import static io.cqlint.grammar.parser.CqlLexer.K_CREATE;
import static io.cqlint.grammar.parser.CqlLexer.K_CUSTOM;
import static io.cqlint.grammar.parser.CqlLexer.K_DELETE;
import static io.cqlint.grammar.parser.CqlLexer.K_DROP;
import static io.cqlint.grammar.parser.CqlLexer.K_EXISTS;
import static io.cqlint.grammar.parser.CqlLexer.K_FROM;
import static io.cqlint.grammar.parser.CqlLexer.K_FUNCTION;
import static io.cqlint.grammar.parser.CqlLexer.K_GRANT;
import static io.cqlint.grammar.parser.CqlLexer.K_IF;
import static io.cqlint.grammar.parser.CqlLexer.K_INDEX;
import static io.cqlint.grammar.parser.CqlLexer.K_INSERT;
import static io.cqlint.grammar.parser.CqlLexer.K_INTO;
import static io.cqlint.grammar.parser.CqlLexer.K_JSON;
import static io.cqlint.grammar.parser.CqlLexer.K_KEYSPACE;
import static io.cqlint.grammar.parser.CqlLexer.K_MATERIALIZED;
import static io.cqlint.grammar.parser.CqlLexer.K_NOT;
import static io.cqlint.grammar.parser.CqlLexer.K_ON;
import static io.cqlint.grammar.parser.CqlLexer.K_OR;
import static io.cqlint.grammar.parser.CqlLexer.K_REPLACE;
import static io.cqlint.grammar.parser.CqlLexer.K_REVOKE;
import static io.cqlint.grammar.parser.CqlLexer.K_ROLE;
import static io.cqlint.grammar.parser.CqlLexer.K_SELECT;
import static io.cqlint.grammar.parser.CqlLexer.K_SET;
import static io.cqlint.grammar.parser.CqlLexer.K_TABLE;
import static io.cqlint.grammar.parser.CqlLexer.K_TRIGGER;
import static io.cqlint.grammar.parser.CqlLexer.K_TRUNCATE;
import static io.cqlint.grammar.parser.CqlLexer.K_TYPE;
import static io.cqlint.grammar.parser.CqlLexer.K_UPDATE;
import static io.cqlint.grammar.parser.CqlLexer.K_USE;
import static io.cqlint.grammar.parser.CqlLexer.K_USER;
import static io.cqlint.grammar.parser.CqlLexer.K_USING;
import static io.cqlint.grammar.parser.CqlLexer.K_VALUES;
import static io.cqlint.grammar.parser.CqlLexer.K_VIEW;
import static io.cqlint.grammar.parser.CqlLexer.LPAREN;

import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Statement.Unread;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a statement's first words say about it, for statements that the grammar does not or cannot read. */
final class StatementHeads {
    private static final Set<String> SHELL_COMMANDS = Set.of(
            "capture",
            "clear",
            "cls",
            "consistency",
            "copy",
            "debug",
            "desc",
            "describe",
            "elapsed",
            "exit",
            "expand",
            "help",
            "history",
            "login",
            "paging",
            "quit",
            "serial",
            "show",
            "source",
            "tracing",
            "unicode");

    private StatementHeads() {}

    static boolean isShellCommand(Lexeme first) {
        return SHELL_COMMANDS.contains(first.word());
    }

    /** Whether a statement plausibly begins at this token. */
    static boolean startsStatement(Tokens tokens, int at) {
        int next = tokens.type(at + 1);
        return switch (tokens.type(at)) {
            case K_CREATE, K_ALTER, K_DROP ->
                objectKind(next) != null
                        || next == K_OR
                        || next == K_CUSTOM
                        || next == K_ROLE
                        || next == K_USER
                        || tokens.word(at + 1).equals("search");
            case K_INSERT -> next == K_INTO;
            case K_BEGIN -> next == K_BATCH || tokens.type(at + 2) == K_BATCH;
            case K_UPDATE ->
                Keywords.isName(next)
                        && (tokens.type(at + 2) == K_SET
                                || tokens.type(at + 2) == K_USING
                                || tokens.type(at + 2) == CqlLexer.DOT);
            case K_DELETE ->
                next == K_FROM
                        || (Keywords.isName(next) && tokens.type(at - 1) != COMMA && tokens.type(at - 1) != LPAREN);
            case K_SELECT -> !continuesInto(tokens, at);
            case K_USE, K_TRUNCATE, K_GRANT, K_REVOKE -> tokens.type(at - 1) != COMMA && tokens.type(at - 1) != LPAREN;
            default -> false;
        };
    }

    /** A view, a subquery, a UNION, {@code INSERT ... SELECT} and GRANT all hold a SELECT. */
    private static boolean continuesInto(Tokens tokens, int select) {
        int before = tokens.type(select - 1);
        return before == K_AS
                || before == LPAREN
                || before == K_ALL
                || before == K_GRANT
                || before == K_REVOKE
                || tokens.word(select - 1).equals("union")
                || (tokens.type(tokens.from()) == K_INSERT
                        && tokens.until(select).indexOf(K_VALUES) < 0
                        && tokens.until(select).indexOf(K_JSON) < 0);
    }

    static boolean isWrite(int type) {
        return type == K_INSERT || type == K_UPDATE || type == K_DELETE;
    }

    static boolean isDefinition(int type) {
        return type == K_CREATE || type == K_ALTER || type == K_DROP;
    }

    static @Nullable ObjectKind objectKind(int type) {
        return switch (type) {
            case K_KEYSPACE -> ObjectKind.KEYSPACE;
            case K_TABLE -> ObjectKind.TABLE;
            case K_TYPE -> ObjectKind.TYPE;
            case K_INDEX -> ObjectKind.INDEX;
            case K_MATERIALIZED -> ObjectKind.VIEW;
            case K_FUNCTION -> ObjectKind.FUNCTION;
            case K_AGGREGATE -> ObjectKind.AGGREGATE;
            case K_TRIGGER -> ObjectKind.TRIGGER;
            default -> null;
        };
    }

    /** Says as much as the first words do about which object an unreadable statement changes. */
    static Unread unread(Tokens tokens) {
        int at = tokens.from();
        int verb = tokens.type(at);
        if (!isDefinition(verb)) {
            return new Unread(tokens.spells(at, "restore", "table"), null, null, Set.of());
        }
        Nodes nodes = new Nodes(tokens.text(), false);
        Set<String> words = new HashSet<>();
        for (int i = at; i < tokens.to(); i++) {
            if (isNameLike(tokens.get(i))) {
                words.add(nodes.name(tokens.get(i)).text());
            }
        }
        do {
            at++;
        } while (tokens.type(at) == K_OR || tokens.type(at) == K_REPLACE || tokens.type(at) == K_CUSTOM);
        ObjectKind kind = objectKind(tokens.type(at));
        if (kind == null) {
            return new Unread(tokens.type(at) != K_ROLE && tokens.type(at) != K_USER, null, null, words);
        }
        if (kind == ObjectKind.INDEX && verb == K_CREATE) {
            kind = ObjectKind.TABLE;
            at = tokens.indexOf(K_ON);
        }
        do {
            at++;
        } while (tokens.type(at) == K_VIEW
                || tokens.type(at) == K_IF
                || tokens.type(at) == K_NOT
                || tokens.type(at) == K_EXISTS);
        return new Unread(true, kind, at <= tokens.from() ? null : qualifiedName(tokens, at), words);
    }

    static @Nullable QualifiedName qualifiedName(Tokens tokens, int at) {
        if (!isNameLike(tokens.get(at))) {
            return null;
        }
        Nodes nodes = new Nodes(tokens.text(), false);
        Name first = nodes.name(tokens.get(at));
        return tokens.type(at + 1) == CqlLexer.DOT && isNameLike(tokens.get(at + 2))
                ? new QualifiedName(first, nodes.name(tokens.get(at + 2)))
                : new QualifiedName(null, first);
    }

    private static boolean isNameLike(Lexeme token) {
        return Keywords.isName(token.type()) || Keywords.isReserved(token.type());
    }
}
