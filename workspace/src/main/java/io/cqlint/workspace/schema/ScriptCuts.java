package io.cqlint.workspace.schema;

import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement.Opaque;
import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a large script into parts for several threads. A cut is a guess from the look of two lines, which costs no
 * lexing; whoever parses the part before it confirms it with {@link #endsAt}.
 */
public final class ScriptCuts {
    private static final int SIZE = 1 << 19;
    private static final int BATCH_REACH = 1 << 15;

    private ScriptCuts() {}

    public static List<Span> of(String text) {
        List<Span> parts = new ArrayList<>(1);
        int start = 0;
        do {
            int end =
                    text.length() - start < 2 * SIZE ? text.length() : cutAfter(text, outsideBatch(text, start + SIZE));
            parts.add(new Span(start, end));
            start = end;
        } while (start < text.length());
        return parts;
    }

    /** Whether the last statement before a cut really ends there. */
    public static boolean endsAt(ParsedStatement last, int cut, String text) {
        return last.span().end() == cut
                && !(last.tree() instanceof Opaque)
                && (last.errors().isEmpty()
                        || indexOf(text, "batch", last.span().start(), cut) < 0);
    }

    /** Whether a statement may have been cut short. */
    static boolean overruns(ParsedStatement statement, int cut, String text) {
        int end = statement.span().end();
        return end > cut
                || text.charAt(end - 1) != ';'
                || (end == cut && !statement.errors().isEmpty());
    }

    /** Just after the next semicolon that ends a line with no comment, or the end of the text. */
    static int cutAfter(String text, int from) {
        int searched = from;
        for (int at = text.indexOf(';', from); at >= 0 && at + 1 < text.length(); at = text.indexOf(';', at + 1)) {
            if (text.charAt(at + 1) == '\n' || text.charAt(at + 1) == '\r') {
                String line = text.substring(Math.max(searched - SIZE, text.lastIndexOf('\n', at) + 1), at);
                if (!line.contains("--") && !line.contains("//") && !line.contains("#")) {
                    return at + 1;
                }
                searched = at;
            }
        }
        return text.length();
    }

    /** Semicolons inside a batch end no statement, so this moves on to the end of the next batch, if one is near. */
    private static int outsideBatch(String text, int from) {
        return Math.max(from, indexOf(text, "apply batch", from, from + BATCH_REACH));
    }

    private static int indexOf(String text, String lowerCaseWord, int from, int to) {
        for (int at = from; at < Math.min(to, text.length()); at++) {
            if ((text.charAt(at) | 0x20) == lowerCaseWord.charAt(0)
                    && text.regionMatches(true, at, lowerCaseWord, 0, lowerCaseWord.length())) {
                return at;
            }
        }
        return -1;
    }
}
