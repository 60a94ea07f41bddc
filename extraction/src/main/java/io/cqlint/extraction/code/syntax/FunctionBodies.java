package io.cqlint.extraction.code.syntax;

import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the bodies of a file's functions without parsing it, so that each is parsed only if it is looked into. Most are
 * not. It knows the comments and literals of Go and Java.
 */
final class FunctionBodies {
    /** A shorter one is parsed sooner with its file than alone. */
    private static final int WORTH_DEFERRING = 100;

    private final String text;
    private final Language language;

    private FunctionBodies(String text, Language language) {
        this.text = text;
        this.language = language;
    }

    /** In order, each with its braces. */
    static List<Span> in(String text, Language language) {
        return language.has(Trait.BODIES_PARSE_ALONE) ? new FunctionBodies(text, language).find() : List.of();
    }

    private List<Span> find() {
        List<Span> bodies = new ArrayList<>();
        int brackets = 0;
        int lastOpened = -1;
        int lastClosed = -1;
        for (int at = nextBracket(0); at < text.length(); at = nextBracket(at + 1)) {
            char c = text.charAt(at);
            if (c == '(') {
                lastOpened = brackets++ == 0 ? at : lastOpened;
            } else if (c == ')') {
                brackets--;
                lastClosed = at;
            } else if (c == '{'
                    && brackets == 0
                    && lastOpened >= 0
                    && language.opensBody(text, new Span(lastOpened, lastClosed + 1), at)) {
                int end = closingBrace(at);
                if (end == text.length()) {
                    return List.of(); // the grammar recovers better from a missing brace with the whole text
                }
                if (end - at >= WORTH_DEFERRING) {
                    bodies.add(new Span(at, end + 1));
                }
                at = end;
                lastOpened = -1;
            }
        }
        return bodies;
    }

    private int closingBrace(int opening) {
        int open = 1;
        int at = opening;
        while (open > 0 && at < text.length()) {
            at = nextBracket(at + 1);
            open += text.startsWith("{", at) ? 1 : text.startsWith("}", at) ? -1 : 0;
        }
        return at;
    }

    /** The next round bracket or brace outside comments and literals, or the end of the text. */
    private int nextBracket(int from) {
        int at = from;
        while (at < text.length()) {
            switch (text.charAt(at)) {
                case '(', ')', '{', '}' -> {
                    return at;
                }
                case '/' ->
                    at = text.startsWith("//", at)
                            ? after("\n", at)
                            : text.startsWith("/*", at) ? after("*/", at + 2) : at + 1;
                case '`' -> at = after("`", at + 1);
                case '\'' -> at = afterLiteral("'", at);
                case '"' -> at = afterLiteral(text.startsWith("\"\"\"", at) ? "\"\"\"" : "\"", at);
                default -> at++;
            }
        }
        return text.length();
    }

    private int after(String closing, int from) {
        int found = text.indexOf(closing, from);
        return found < 0 ? text.length() : found + closing.length();
    }

    private int afterLiteral(String quote, int start) {
        int at = start + quote.length();
        while (at < text.length() && !text.startsWith(quote, at)) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return at + quote.length();
    }
}
