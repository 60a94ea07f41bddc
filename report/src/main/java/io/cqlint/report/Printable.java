package io.cqlint.report;

/** Keeps a file's text from acting on a terminal. */
public final class Printable {
    private static final char REPLACEMENT = '\uFFFD';

    private Printable() {}

    /** The text on one line, with each control or direction-changing character replaced. */
    public static String line(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isSafe(text.charAt(i))) {
                char[] chars = text.toCharArray();
                for (int at = i; at < chars.length; at++) {
                    chars[at] = safe(chars[at]);
                }
                return new String(chars);
            }
        }
        return text;
    }

    private static char safe(char c) {
        return isSafe(c) ? c : c == '\t' || c == '\n' || c == '\r' ? ' ' : REPLACEMENT;
    }

    static boolean isSafe(char c) {
        if (c < 0x7F) {
            return c >= ' ';
        }
        return c > 0x9F && !(c >= 0x2028 && c <= 0x202E) && !(c >= 0x2066 && c <= 0x2069);
    }

    /** The columns that text takes in a terminal: none for a combining mark, two for an emoji or an East Asian character. */
    static int width(String text, int start, int end) {
        int width = 0;
        for (int i = start; i < end; i++) {
            char c = text.charAt(i);
            boolean wide = (c >= 0x1100 && c <= 0x115F)
                    || (c >= 0x2E80 && c <= 0xD7A3)
                    || (c >= 0xF900 && c <= 0xFAFF)
                    || (c >= 0xFF00 && c <= 0xFF60);
            // An emoji is two surrogates, which count one each.
            width += c < 0x300
                    ? 1
                    : wide
                            ? 2
                            : Character.getType(c) == Character.NON_SPACING_MARK
                                            || Character.getType(c) == Character.FORMAT
                                    ? 0
                                    : 1;
        }
        return width;
    }
}
