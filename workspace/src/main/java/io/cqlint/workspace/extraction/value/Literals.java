package io.cqlint.workspace.extraction.value;

import io.cqlint.analysis.source.Location;
import io.cqlint.workspace.extraction.syntax.Kind;
import io.cqlint.workspace.extraction.syntax.Language;
import io.cqlint.workspace.extraction.syntax.Node;
import io.cqlint.workspace.extraction.syntax.Parts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a string literal of any language: its quotes, escapes and interpolations. */
final class Literals {
    private static final Pattern ESCAPE = Pattern.compile(
            "\\\\(?:u\\{(\\p{XDigit}{1,5})}|u+(\\p{XDigit}{4})|U000(\\p{XDigit}{5})|x(\\p{XDigit}{2})|([0-7]{1,3})|(\\r?\\n)|(.))");
    private static final Pattern SCALA_FORMAT = Pattern.compile("%[-#+ 0,(\\d.]*+[a-zA-Z]");

    private final Node literal;
    private final String source;
    private final Language language;
    /** What stands before the first quote: {@code r#}, {@code f}, {@code $@}, or a Scala interpolator. */
    private final String prefix;

    private final int quotes;
    private final boolean escapes;
    /** The characters that stand for themselves when doubled. */
    private final String doubled;

    private final List<Text> parts = new ArrayList<>();

    private Literals(Node literal) {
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
        boolean verbatim = prefix.contains("@");
        this.quotes = run < 3 || verbatim ? 1 : language == Language.C_SHARP ? run : 3;
        this.escapes = switch (language) {
            case PYTHON, RUST -> !prefix.contains("r") && !prefix.contains("R");
            case GO -> quote != '`';
            case KOTLIN, C_SHARP -> quotes == 1 && !verbatim;
            case SCALA -> prefix.isEmpty() ? quotes == 1 : !prefix.equals("raw");
            default -> true;
        };
        this.doubled = switch (language) {
            case PYTHON -> prefix.contains("f") || prefix.contains("F") ? "{}" : "";
            case C_SHARP -> (verbatim ? "\"" : "") + (prefix.contains("$") && quotes == 1 ? "{}" : "");
            case SCALA -> prefix.isEmpty() ? "" : "$";
            default -> "";
        };
    }

    static Text read(Node literal, Function<Node, Text> evaluate) {
        return new Literals(literal).read(evaluate);
    }

    private Text read(Function<Node, Text> evaluate) {
        int from = literal.start() + prefix.length() + quotes;
        int hashes = prefix.length() - prefix.replace("#", "").length();
        int to = literal.end() - quotes - hashes;
        for (Node child : literal.children()) {
            if (child.start() < from || !(child.is(Kind.INTERPOLATION) || child.is(Kind.NAME))) {
                continue;
            }
            // Kotlin's nodes leave out their `$` and braces.
            int braces = language == Language.KOTLIN && child.is(Kind.INTERPOLATION) ? 1 : 0;
            int start = language == Language.KOTLIN ? source.lastIndexOf('$', child.start() - 1) : child.start();
            plain(from, start);
            Node expression = child.is(Kind.NAME) ? child : Parts.value(child);
            parts.add(
                    expression == null || bindsValues()
                            ? Text.hole(child.location(), Text.Form.HOLE)
                            : evaluate.apply(expression));
            from = braces == 0 ? child.end() : source.indexOf('}', child.end()) + 1;
            Matcher format = SCALA_FORMAT.matcher(source).region(from, literal.end());
            if (language == Language.SCALA && prefix.equals("f") && format.lookingAt()) {
                from = format.end();
            }
        }
        plain(from, to);
        return Text.concat(parts);
    }

    /** A library's own interpolator or tag, such as {@code cql"..."}, binds what it is given. */
    private boolean bindsValues() {
        if (language == Language.SCALA) {
            return !prefix.equals("s") && !prefix.equals("f") && !prefix.equals("raw");
        }
        Node tag = literal.parent().is(Kind.CALL) ? Parts.callee(literal.parent()) : null;
        return tag != null && tag.end() == literal.start() && Parts.name(tag).endsWith("ql");
    }

    private void plain(int from, int to) {
        int done = from;
        int at = from;
        while (at < to) {
            char c = source.charAt(at);
            Matcher escape = c == '\\' && escapes ? ESCAPE.matcher(source).region(at, to) : null;
            if (escape != null && escape.lookingAt()) {
                parts.add(Text.verbatim(location(done, at)));
                parts.add(Text.derived(meaning(escape), location(at, escape.end())));
                done = escape.group(6) == null ? escape.end() : afterContinuation(escape.end(), to);
                at = done;
            } else if (doubled.indexOf(c) >= 0 && at + 1 < to && source.charAt(at + 1) == c) {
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

    /** Indentation matters only here, where no line break parts two words. Rust drops it all, a text block its margin. */
    private int afterContinuation(int lineStart, int to) {
        int most = language == Language.RUST ? Integer.MAX_VALUE : language == Language.JAVA ? margin() : 0;
        int at = lineStart;
        while (at < to && at - lineStart < most && Character.isWhitespace(source.charAt(at))) {
            at++;
        }
        return at;
    }

    private int margin() {
        return literal.text()
                .lines()
                .skip(1)
                .filter(line -> !line.isBlank())
                .mapToInt(line -> line.length() - line.stripLeading().length())
                .min()
                .orElse(0);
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
                    default ->
                        language == Language.PYTHON
                                ? escape.group()
                                : language == Language.JAVA && letter.equals("s") ? " " : letter;
                };
    }

    private Location location(int from, int to) {
        return new Location(literal.file().source(), from, to);
    }
}
