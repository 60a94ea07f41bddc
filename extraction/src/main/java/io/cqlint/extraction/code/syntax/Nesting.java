package io.cqlint.extraction.code.syntax;

/**
 * Finds strings that are nested in each other's interpolations so deeply that a grammar's scanner would overrun its
 * fixed buffer, which aborts the whole process.
 */
public final class Nesting {
    public static final int MAX_STRINGS = 100;

    private Nesting() {}

    public static boolean isTooDeep(String text) {
        // For each open string, the braces that are open inside it.
        int[] braces = new int[MAX_STRINGS + 2];
        int strings = 0;
        int quote = 0;
        for (int at = 0; at < text.length() && strings <= MAX_STRINGS; at++) {
            boolean inText = strings > 0 && braces[strings] == 0;
            switch (text.charAt(at)) {
                case '\\' -> at++;
                case '"' -> {
                    quote = at;
                    strings += inText ? -1 : 1;
                    braces[strings] = inText ? braces[strings] : 0;
                }
                case '{' -> braces[strings] += !inText || interpolates(text, quote, at) ? 1 : 0;
                case '}' -> braces[strings] -= braces[strings] > 0 ? 1 : 0;
                default -> {}
            }
        }
        return strings > MAX_STRINGS;
    }

    /** A brace after a dollar sign does, and so does any in a string that begins as C#'s and Python's interpolated ones do. */
    private static boolean interpolates(String text, int quote, int brace) {
        return text.charAt(brace - 1) == '$' || (quote > 0 && "$@f".indexOf(text.charAt(quote - 1)) >= 0);
    }
}
