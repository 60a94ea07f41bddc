package io.cqlint.workspace.extraction;

import io.cqlint.workspace.extraction.syntax.Language;
import io.cqlint.workspace.extraction.value.Text;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns what a driver or a framework substitutes into CQL's own markers, and unfilled placeholders into holes. */
final class Markers {
    private static final int SPEL_DEPTH = 8;
    private static final Pattern SPRING =
            Pattern.compile("\\?\\d++|[:?]#" + nestedBraces(SPEL_DEPTH) + "|(?<![\\w'\"]):[a-zA-Z_]\\w*+");
    private static final Pattern PYTHON = Pattern.compile("%%|%(?:\\([^()\\s]++\\))?s");
    /** {@code {}} and {@code {0}} after an operator are CQL's collections. */
    private static final Pattern PLACEHOLDER = Pattern.compile(
            "%(?:\\([^()\\s]++\\)|\\d\\$|\\[\\d])?[sdv]|(?<![${])#?\\{#?[a-zA-Z_][\\w.]*+}|(?<=[\\w.]\\s?)\\{\\d?}|\\{\\d?}(?=\\.)|(?<=\\s)<\\w++>");

    private Markers() {}

    static Text resolve(Text text, Language language, boolean annotation) {
        Text marked = text;
        if (annotation) {
            marked = text.replace(
                    SPRING,
                    match -> isQuoted(text, match.start()) || inCollection(text, match)
                            ? hole(text, match)
                            : Text.derived("?", text.originOf(match)));
        } else if (language == Language.PYTHON) {
            marked = text.replace(PYTHON, match -> pythonMarker(text, match));
        }
        Text rest = marked;
        return rest.replace(PLACEHOLDER, match -> hole(rest, match));
    }

    /** A pair of braces with whatever it holds: quoted text, and more pairs up to a depth. */
    private static String nestedBraces(int depth) {
        return "\\{(?:[^{}']++|'[^']*+'" + (depth == 0 ? "" : "|" + nestedBraces(depth - 1)) + ")*+}";
    }

    /** The driver formats a statement that is given values, which turns {@code %%} into {@code %}. */
    private static @Nullable Text pythonMarker(Text text, MatchResult match) {
        if (match.group().equals("%%")) {
            return Text.derived("%", text.originOf(match));
        }
        return takesMarker(text, match) ? Text.derived("?", text.originOf(match)) : null;
    }

    static boolean hasPlaceholder(Text text) {
        return PLACEHOLDER.matcher(text.string()).find();
    }

    private static Text hole(Text text, MatchResult match) {
        return Text.hole(text.originOf(match), Text.Form.HOLE);
    }

    /** The Python driver pastes a literal over {@code %s}, which is also right where the server takes no marker. */
    private static boolean takesMarker(Text text, MatchResult match) {
        String before = before(text, match);

        boolean isValue = PYTHON.matcher(before)
                .replaceAll("?")
                .matches(
                        "(?is).*(?:[=<>+-]|\\b(?:in|limit|ttl|timestamp|contains|key|like|json|of)\\s|\\b(?:values|in|token)\\s*+\\([^)]*+)\\s*+");
        return isValue
                && !inCollection(text, match)
                && !isQuoted(text, match.start())
                && !Shapes.isDefinition(text.string());
    }

    private static boolean inCollection(Text text, MatchResult match) {
        String before = before(text, match);
        return Math.max(before.lastIndexOf('{'), before.lastIndexOf('['))
                > Math.max(before.lastIndexOf('}'), before.lastIndexOf(']'));
    }

    private static String before(Text text, MatchResult match) {
        return text.string().substring(Math.max(0, match.start() - 2000), match.start());
    }

    static boolean isQuoted(Text text, int offset) {
        boolean quoted = false;
        for (int at = text.string().indexOf('\'');
                at >= 0 && at < offset;
                at = text.string().indexOf('\'', at + 1)) {
            quoted = !quoted;
        }
        return quoted;
    }
}
