package io.cqlint.extraction.code.value;

import io.cqlint.analysis.source.Location;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Language;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a string literal of any language: its quotes, escapes and interpolations. */
final class StringLiterals {
    private static final Pattern ESCAPE = Pattern.compile(
            "\\\\(?:u\\{(\\p{XDigit}{1,5})}|u+(\\p{XDigit}{4})|U000(\\p{XDigit}{5})|x(\\p{XDigit}{2})|([0-7]{1,3})|(\\r?\\n)|(.))");

    private final Node literal;
    private final String source;
    private final Language language;
    /** What stands before the first quote: {@code r#}, {@code f}, {@code $@}, or a Scala interpolator. */
    private final String prefix;

    private final Language.Quoting quoting;

    private final List<Text> parts = new ArrayList<>();

    private StringLiterals(Node literal) {
        this.literal = literal;
        this.source = literal.file().text();
        this.language = literal.language();
        int open = literal.start();
        while (open < literal.end() - 1 && "\"'`".indexOf(source.charAt(open)) < 0) {
            open++;
        }
        this.prefix = source.substring(literal.start(), open);
        char quote = source.charAt(open);
        int run = 0;
        while (open + run < literal.end() && source.charAt(open + run) == quote) {
            run++;
        }
        this.quoting = language.quoting(prefix, quote, run);
    }

    static Text read(Node literal, Function<Node, Text> evaluate) {
        return new StringLiterals(literal).read(evaluate);
    }

    private Text read(Function<Node, Text> evaluate) {
        int from = literal.start() + prefix.length() + quoting.quotes();
        int hashes = prefix.length() - prefix.replace("#", "").length();
        int to = literal.end() - quoting.quotes() - hashes;
        for (Node child : literal.children()) {
            if (child.start() < from || !(child.is(Kind.INTERPOLATION) || child.is(Kind.NAME))) {
                continue;
            }
            Span extent = language.extentOf(child);
            plain(from, extent.start());
            Node expression = child.is(Kind.NAME) ? child : Syntax.value(child);
            parts.add(
                    expression == null || language.bindsValues(literal)
                            ? Text.hole(child.location(), Text.Form.HOLE)
                            : evaluate.apply(expression));
            from = extent.end();
        }
        plain(from, to);
        return Text.concat(parts);
    }

    private void plain(int from, int to) {
        int done = from;
        int at = from;
        while (at < to) {
            char c = source.charAt(at);
            Matcher escape =
                    c == '\\' && quoting.escapes() ? ESCAPE.matcher(source).region(at, to) : null;
            if (escape != null && escape.lookingAt()) {
                parts.add(Text.verbatim(location(done, at)));
                parts.add(Text.derived(meaning(escape), location(at, escape.end())));
                done = escape.group(6) == null ? escape.end() : afterContinuation(escape.end(), to);
                at = done;
            } else if (quoting.doubled().indexOf(c) >= 0 && at + 1 < to && source.charAt(at + 1) == c) {
                parts.add(Text.verbatim(location(done, at)));
                parts.add(Text.derived(String.valueOf(c), location(at, at + 2)));
                at += 2;
                done = at;
            } else {
                at++;
            }
        }
        if (done < to) {
            parts.add(Text.verbatim(location(done, to)));
        }
    }

    /** Indentation matters only here, where no line break parts two words. */
    private int afterContinuation(int lineStart, int to) {
        int most = language.continuationIndent(literal);
        int at = lineStart;
        while (at < to && at - lineStart < most && Character.isWhitespace(source.charAt(at))) {
            at++;
        }
        return at;
    }

    private String meaning(Matcher escape) {
        for (int group = 1; group <= 5; group++) {
            if (escape.group(group) != null) {
                return Character.toString(Integer.parseInt(escape.group(group), group == 5 ? 8 : 16));
            }
        }
        String letter = escape.group(7);
        return letter == null
                ? ""
                : switch (letter) {
                    case "n" -> "\n";
                    case "r" -> "\r";
                    case "t" -> "\t";
                    case "\\", "'", "\"" -> letter;
                    default -> language.otherEscape(letter);
                };
    }

    private Location location(int from, int to) {
        return new Location(literal.file().source(), from, to);
    }
}
