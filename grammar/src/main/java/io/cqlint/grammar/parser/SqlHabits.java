package io.cqlint.grammar.parser;

import static io.cqlint.grammar.parser.CqlLexer.COMMA;
import static io.cqlint.grammar.parser.CqlLexer.K_ADD;
import static io.cqlint.grammar.parser.CqlLexer.K_DROP;
import static io.cqlint.grammar.parser.CqlLexer.K_FROM;
import static io.cqlint.grammar.parser.CqlLexer.K_INSERT;
import static io.cqlint.grammar.parser.CqlLexer.K_IS;
import static io.cqlint.grammar.parser.CqlLexer.K_NOT;
import static io.cqlint.grammar.parser.CqlLexer.K_NULL;
import static io.cqlint.grammar.parser.CqlLexer.K_ON;
import static io.cqlint.grammar.parser.CqlLexer.K_SELECT;
import static io.cqlint.grammar.parser.CqlLexer.K_VALUES;
import static io.cqlint.grammar.parser.CqlLexer.LPAREN;
import static io.cqlint.grammar.parser.CqlLexer.RPAREN;

import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.SyntaxError;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Recognises relational SQL at the token where parsing stopped, and says what Cassandra users do instead. */
final class SqlHabits {
    private static final String ONE_TABLE =
            "a query reads one table: store the columns together, in a table designed for this query";

    private SqlHabits() {}

    static @Nullable SyntaxError explain(Tokens tokens, int at) {
        if (at == tokens.from()) {
            return null;
        }
        if (tokens.type(at) == K_SELECT && tokens.type(at - 1) != K_SELECT) {
            return new SyntaxError(
                    tokens.get(at).span(), "CQL has no subqueries", "run the inner query first, and bind its result");
        }
        return StatementHeads.isDefinition(tokens.type(tokens.from())) ? inDefinition(tokens, at) : inQuery(tokens, at);
    }

    private static @Nullable SyntaxError inQuery(Tokens tokens, int at) {
        Span span = tokens.get(at).span();
        for (int join = at; join < tokens.to() && join < at + 5; join++) {
            if (tokens.word(join).equals("join")) {
                return new SyntaxError(tokens.get(join).span(), "CQL has no JOIN", ONE_TABLE);
            }
        }
        boolean afterTable =
                tokens.type(at - 2) == K_FROM || (tokens.type(at - 4) == K_FROM && tokens.type(at - 2) == CqlLexer.DOT);
        if (afterTable && tokens.type(at) == COMMA) {
            return new SyntaxError(span, "CQL has no JOIN", ONE_TABLE);
        }
        if (tokens.word(at - 1).equals("distinct") && tokens.type(at - 2) == LPAREN) {
            return new SyntaxError(
                    tokens.get(at - 1).span(),
                    "an aggregate cannot take DISTINCT",
                    "count the different values in the application");
        }
        if (tokens.type(at) == CqlLexer.GT && tokens.type(at - 1) == CqlLexer.LT) {
            return new SyntaxError(span, "CQL has no `<>`", "WHERE cannot test for inequality; after IF, write `!=`");
        }
        if (tokens.type(at) == CqlLexer.EQ && tokens.type(at - 1) == CqlLexer.EQ) {
            return new SyntaxError(span, "CQL has no `==`", "compare with `=`");
        }
        if (tokens.type(at) == K_NULL && tokens.type(at - 1) == K_IS) {
            return new SyntaxError(
                    span, "CQL has no IS NULL", "a missing value cannot be searched for; after IF, write `= null`");
        }
        if (tokens.type(tokens.from()) == K_INSERT) {
            if (tokens.type(at) == COMMA && tokens.type(at - 1) == RPAREN) {
                return new SyntaxError(span, "an INSERT writes one row", "write one INSERT for each row");
            }
            if (tokens.type(at) == K_VALUES) {
                return new SyntaxError(span, "an INSERT must list its columns", "name them in brackets before VALUES");
            }
            if (tokens.type(at) == K_ON) {
                return new SyntaxError(
                        span,
                        "CQL has no ON CONFLICT",
                        "an INSERT always overwrites; add IF NOT EXISTS to keep the old row");
            }
        }
        return switch (tokens.word(at)) {
            case "or" ->
                new SyntaxError(
                        span,
                        "CQL has no OR",
                        "use IN for several values of one column, or run one query for each alternative");
            case "offset" ->
                new SyntaxError(
                        span,
                        "CQL has no OFFSET",
                        "page with the driver, or restrict the clustering column to after the last row seen");

            case "having" -> new SyntaxError(span, "CQL has no HAVING", "filter the groups in the application");
            case "union" -> new SyntaxError(span, "CQL has no UNION", "run the queries separately");
            case "returning" -> new SyntaxError(span, "CQL has no RETURNING", "read the row with a SELECT");
            default -> null;
        };
    }

    private static @Nullable SyntaxError inDefinition(Tokens tokens, int at) {
        Span span = tokens.get(at).span();
        if (tokens.type(at) == LPAREN && tokens.type(at + 1) == CqlLexer.INTEGER) {
            Span type = tokens.get(at - 1)
                    .span()
                    .through(tokens.get(tokens.type(at + 2) == RPAREN ? at + 2 : at)
                            .span());
            return new SyntaxError(
                    type, "CQL types take no length", "write `text`, `varchar`, `int` or `decimal` alone");
        }
        if (tokens.type(at) == K_NOT && tokens.type(at + 1) == K_NULL) {
            return new SyntaxError(
                    span.through(tokens.get(at + 1).span()),
                    "CQL has no NOT NULL",
                    "remove it; only primary key columns are required");
        }
        for (int word = at; word >= at - 2; word--) {
            if (tokens.word(word).equals("column")
                    && (tokens.type(word - 1) == K_ADD || tokens.type(word - 1) == K_DROP)) {
                return new SyntaxError(tokens.get(word).span(), "ALTER TABLE takes no COLUMN keyword", "remove it");
            }
            if (tokens.word(word).equals("foreign") || tokens.word(word).equals("references")) {
                return new SyntaxError(
                        tokens.get(word).span(),
                        "CQL has no foreign keys",
                        "remove it, and keep the tables consistent in the application");
            }
        }
        return switch (tokens.word(at)) {
            case "default" ->
                new SyntaxError(
                        span, "CQL columns have no DEFAULT", "remove it, and have the application supply the value");
            case "auto_increment", "autoincrement", "identity", "generated" ->
                new SyntaxError(
                        span,
                        "CQL has no " + tokens.word(at).toUpperCase(Locale.ROOT),
                        "use a uuid or timeuuid that the application generates");
            case "unique" ->
                new SyntaxError(
                        span,
                        "CQL has no UNIQUE",
                        "only the primary key is unique; make the value the key of a table, and insert it with IF NOT EXISTS");
            case "database" -> new SyntaxError(span, "Cassandra calls a database a keyspace", "write KEYSPACE");
            default -> null;
        };
    }
}
