package io.cqlint.grammar.parser;

import io.cqlint.grammar.Cql;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.misc.Interval;

/** Shows the lexer a string by UTF-16 offset, with the stand-ins that its grammar declares for non-ASCII characters. */
final class AsciiStream implements CharStream {
    private static final char LAST_STAND_IN = 4;
    private static final char OTHER = 127;

    private final String text;
    private int index;

    AsciiStream(String text) {
        this.text = text;
    }

    static int standIn(char c) {
        if (c > LAST_STAND_IN && c < OTHER) {
            return c;
        }
        return switch (c) {
            case '‘', '’' -> 1;
            case '“', '”' -> 2;
            case Cql.HOLE -> 3;
            case 'µ' -> LAST_STAND_IN;
            default -> OTHER;
        };
    }

    @Override
    public int LA(int ahead) {
        int at = ahead > 0 ? index + ahead - 1 : index + ahead;
        return at >= 0 && at < text.length() ? standIn(text.charAt(at)) : EOF;
    }

    @Override
    public void consume() {
        index++;
    }

    @Override
    public int mark() {
        return -1;
    }

    @Override
    public void release(int marker) {}

    @Override
    public int index() {
        return index;
    }

    @Override
    public void seek(int index) {
        this.index = index;
    }

    @Override
    public int size() {
        return text.length();
    }

    @Override
    public String getSourceName() {
        return UNKNOWN_SOURCE_NAME;
    }

    @Override
    public String getText(Interval interval) {
        return text.substring(interval.a, Math.min(interval.b + 1, text.length()));
    }
}
