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
        static final Pattern STATEMENT = Pattern.compile(
                "(?im)^[ \\t]*+(?:" + PROMPT
                        + "|(?:select|insert|update|delete|begin|create|alter|drop|use|truncate|grant|revoke)\\s(?![^\\n]*\\|))");
        static final Pattern RESULT = Pattern.compile(
                "[\\w\\[\"][^\\n;]{0,4000}+\\n-++(?:\\+-++)*+\\r?\\n(?:[^\\n]*+\\n){0,100}?\\(\\d++ rows\\)");
        static final Pattern BANNER = Pattern.compile(
                "(?i:warning|recommendation|notice)s? ?:.*+|Connected to .*+|\\[cqlsh .*+|Use HELP for help.*+");
    }

    private final String text;
    private boolean prompted;
    private boolean afterPrompt;

    /** The last thing read was a statement after a prompt, so what follows is the shell's answer. */
    private boolean answerDue;

    Transcript(String text) {
        this.text = text;
    }

    /** Where the noise that starts at this token ends, or -1 if the token is CQL. */
    int noiseEnd(Lexeme token, boolean betweenStatements) {
        if (!betweenStatements) {
            answerDue = afterPrompt;
            return prompted && text.startsWith("... ", token.start()) ? token.start() + "...".length() : -1;
        }
        if (answerDue
                && token.type() != CqlLexer.EOF
                && token.type() != CqlLexer.LINE_COMMENT
                && token.type() != CqlLexer.BLOCK_COMMENT) {
            int lineStart = text.lastIndexOf('\n', token.start()) + 1;
            if (text.substring(lineStart, token.start()).isBlank()) {
                answerDue = false;
                afterPrompt = false;
                Matcher next = Patterns.STATEMENT.matcher(text);
                int end = next.find(lineStart) ? next.start() : text.length();
                if (end > token.start()) {
                    return end;
                }
            }
        }
        if (token.type() != WORD && token.type() != LBRACKET && token.type() != K_USE && token.type() != K_USER) {
            return -1;
        }
        Matcher matcher = Patterns.PROMPT.matcher(text).region(token.start(), text.length());
        if (matcher.lookingAt()) {
            prompted = true;
            afterPrompt = true;
            return matcher.end();
        }
        return matcher.usePattern(Patterns.BANNER).lookingAt()
                        || matcher.usePattern(Patterns.RESULT).lookingAt()
                ? matcher.end()
                : -1;
    }
}
