package io.cqlint.extraction.framework.driver;

import io.cqlint.extraction.code.flow.Destination;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.extraction.framework.FileCode;
import io.cqlint.extraction.framework.Framework;
import io.cqlint.extraction.framework.Markers;
import io.cqlint.extraction.language.Languages;
import io.cqlint.extraction.text.StatementText;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Python driver, which fills {@code %s} and {@code %(name)s} itself. */
public final class PythonDriver implements Framework {
    private static final class Patterns {
        static final Pattern FORMAT = Pattern.compile("%%|%(?:\\([^()\\s]++\\))?s");
        static final Pattern BEFORE_VALUE = Pattern.compile(
                "(?is).*(?:[=<>+-]|\\b(?:in|limit|ttl|timestamp|contains|key|like|json|of)\\s|\\b(?:values|in|token)\\s*+\\([^)]*+)\\s*+");
    }

    @Override
    public @Nullable Handover receive(Destination string, FileCode code) {
        Node call = string.call();
        if (!string.literal().language().equals(Languages.PYTHON) || (call != null && Syntax.isAnnotation(call))) {
            return null;
        }
        Text text = string.text();
        return new Handover(text.replace(Patterns.FORMAT, match -> filled(text, match)), false);
    }

    private static @Nullable Text filled(Text text, MatchResult match) {
        if (match.group().equals("%%")) {
            return Text.derived("%", text.originOf(match));
        }
        return takesMarker(text, match) ? Markers.marker(text, match) : null;
    }

    /** The driver pastes a literal over {@code %s}, which is also right where the server takes no marker. */
    private static boolean takesMarker(Text text, MatchResult match) {
        String before = Patterns.FORMAT.matcher(Markers.before(text, match)).replaceAll("?");
        return Patterns.BEFORE_VALUE.matcher(before).matches()
                && !Markers.inCollection(text, match)
                && !Markers.isQuoted(text, match.start())
                && !StatementText.isDefinition(text.string());
    }
}
