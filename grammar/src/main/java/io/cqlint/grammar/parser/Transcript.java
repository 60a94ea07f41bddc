package io.cqlint.grammar.parser;

import static io.cqlint.grammar.parser.CqlLexer.K_USE;
import static io.cqlint.grammar.parser.CqlLexer.K_USER;
import static io.cqlint.grammar.parser.CqlLexer.LBRACKET;
import static io.cqlint.grammar.parser.CqlLexer.WORD;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises what cqlsh prints around statements, so that a pasted session reads like a script. */
final class Transcript {
    private static final class Patterns {
        static final Pattern PROMPT = Pattern.compile("(?:[\\w.-]++@)?cqlsh(?::\\w++)?>");
        static final Pattern BANNER = Pattern.compile(
                "(?i:warning|recommendation|notice)s? ?:.*+|Connected to .*+|\\[cqlsh .*+|Use HELP for help.*+");
    }

    private final String text;
    private boolean prompted;

    Transcript(String text) {
        this.text = text;
    }

    /** Where the noise that starts at this token ends, or -1 if the token is CQL. */
    int noiseEnd(Lexeme token, boolean betweenStatements) {
        if (!betweenStatements) {
            return prompted && text.startsWith("... ", token.start()) ? token.start() + "...".length() : -1;
        }
        if (token.type() != WORD && token.type() != LBRACKET && token.type() != K_USE && token.type() != K_USER) {
            return -1;
        }
        Matcher matcher = Patterns.PROMPT.matcher(text).region(token.start(), text.length());
        if (matcher.lookingAt()) {
            prompted = true;
            return matcher.end();
        }
        return matcher.usePattern(Patterns.BANNER).lookingAt() ? matcher.end() : -1;
    }
}
