package io.cqlint.grammar.parser;

import static io.cqlint.grammar.parser.CqlLexer.K_FALSE;
import static io.cqlint.grammar.parser.CqlLexer.K_NULL;
import static io.cqlint.grammar.parser.CqlLexer.K_TRUE;
import static io.cqlint.grammar.parser.CqlLexer.QUOTED_NAME;

import io.cqlint.grammar.parser.CqlParser.NameContext;
import io.cqlint.grammar.parser.CqlParser.QualifiedNameContext;
import io.cqlint.grammar.tree.Construct;
import io.cqlint.grammar.tree.Dependence;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.Hole;
import io.cqlint.grammar.tree.Expression.Literal;
import io.cqlint.grammar.tree.Expression.LiteralKind;
import io.cqlint.grammar.tree.Expression.Marker;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** What the builders of one statement share: its text, names and literals, and the notes they take on the way. */
final class Nodes {
    private static final class Placeholder {
        /** In quotes, only the forms that ordinary text does not have. */
        static final Pattern QUOTED =
                Pattern.compile("\\$\\{[^{}]*+}|\\{\\{[ -]*+[a-zA-Z_.$][^{}]*+}}|\\$[A-Z_]\\w*+|" + Cql.HOLE);
    }

    final String text;
    private List<Construct.Usage> constructs = List.of();
    private boolean incomplete;

    /** If set, it gets what depends on each literal, by the literal's offset. */
    private final @Nullable Map<Integer, Dependence> watched;

    Nodes(String text, boolean incomplete) {
        this(text, incomplete, null);
    }

    Nodes(String text, boolean incomplete, @Nullable Map<Integer, Dependence> watched) {
        this.watched = watched;
        this.text = text;
        this.incomplete = incomplete;
    }

    static Span span(Token token) {
        return new Span(token.getStartIndex(), token.getStopIndex() + 1);
    }

    static Span span(Token first, Token last) {
        return new Span(first.getStartIndex(), last.getStopIndex() + 1);
    }

    static Span span(ParserRuleContext node) {
        return span(node.start, node.stop);
    }

    List<Construct.Usage> constructs() {
        return constructs;
    }

    void note(Construct construct, Span span) {
        if (constructs.isEmpty()) {
            constructs = new ArrayList<>();
        }
        constructs.add(new Construct.Usage(construct, span));
    }

    boolean incomplete() {
        return incomplete;
    }

    /** A hole stands where it could be several list items, or none. */
    void markIncomplete() {
        incomplete = true;
    }

    Name name(NameContext node) {
        return name(node.start);
    }

    Name name(Token token) {
        Span span = span(token);
        if (token.getType() == CqlLexer.HOLE) {
            return new Name(span.of(text), Name.Form.HOLE, span);
        }
        if (token.getType() != QUOTED_NAME) {
            Construct reserved = Keywords.asName(token.getText());
            if (reserved != null) {
                note(reserved, span);
            }
            return new Name(token.getText(), Name.Form.PLAIN, span);
        }
        String content = text.substring(span.start() + 1, span.end() - 1).replace("\"\"", "\"");
        return new Name(content, hasPlaceholder(content) ? Name.Form.HOLE : Name.Form.QUOTED, span);
    }

    /** CAST and ANN name functions even where they can name nothing else. */
    Name functionName(Token token) {
        return Keywords.asName(token.getText()) == Construct.CONTESTED_NAME
                ? new Name(token.getText(), Name.Form.PLAIN, span(token))
                : name(token);
    }

    /** The names of a list. */
    List<Name> names(List<NameContext> nodes) {
        List<Name> names = new ArrayList<>(nodes.size());
        for (NameContext node : nodes) {
            Name name = name(node);
            incomplete |= name.isHole();
            names.add(name);
        }
        return names;
    }

    QualifiedName name(QualifiedNameContext node) {
        return node.second == null
                ? new QualifiedName(null, name(node.first))
                : new QualifiedName(name(node.first), name(node.second));
    }

    /** A constant, {@code ?} or a hole. */
    Expression constant(Token token) {
        Span span = span(token);
        return switch (token.getType()) {
            case CqlLexer.QUESTION -> new Marker(null, span);
            case CqlLexer.HOLE -> new Hole(false, span);
            case CqlLexer.STRING -> {
                String content = content(token);
                yield hasPlaceholder(content) ? new Hole(true, span) : literal(LiteralKind.STRING, content, span);
            }
            default -> {
                checkEnd(token, span);
                yield literal(kindOf(token.getType()), span.of(text), span);
            }
        };
    }

    private Literal literal(LiteralKind kind, String value, Span span) {
        return new Literal(
                kind,
                value,
                span,
                watched == null ? null : watched.computeIfAbsent(span.start(), start -> new Dependence(value)));
    }

    /** The server's lexer takes {@code 1AND} for the start of a UUID, and does not turn back. */
    private void checkEnd(Token token, Span span) {
        if (token.getType() == CqlLexer.INTEGER
                && span.end() < text.length()
                && "aAfF".indexOf(text.charAt(span.end())) >= 0
                && span.end() - span.start() < 8
                && text.charAt(span.start()) != '-') {
            throw new SyntaxException(
                    span, "the server cannot tell this number from the word after it", "put a space between them");
        }
    }

    String content(Token string) {
        int start = string.getStartIndex();
        int last = string.getStopIndex();
        return text.charAt(start) == '$'
                ? text.substring(start + 2, last - 1)
                : text.substring(start + 1, last).replace("''", "'");
    }

    private static LiteralKind kindOf(int tokenType) {
        return switch (tokenType) {
            case CqlLexer.INTEGER -> LiteralKind.INTEGER;
            case CqlLexer.DURATION -> LiteralKind.DURATION;
            case CqlLexer.UUID -> LiteralKind.UUID;
            case CqlLexer.BLOB -> LiteralKind.BLOB;
            case K_TRUE, K_FALSE -> LiteralKind.BOOLEAN;
            case K_NULL -> LiteralKind.NULL;
            default -> LiteralKind.FLOAT;
        };
    }

    private static boolean hasPlaceholder(String content) {
        for (int i = 0; i < content.length(); i++) {
            char c = content.charAt(i);
            if (c == '$' || c == '{' || c == Cql.HOLE) {
                return Placeholder.QUOTED.matcher(content).find(i);
            }
        }
        return false;
    }
}
