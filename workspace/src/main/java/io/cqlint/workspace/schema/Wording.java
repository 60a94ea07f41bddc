package io.cqlint.workspace.schema;

/** CQL without what a formatter changes: spaces, comments, the final semicolon, and letter case outside quotes. */
public final class Wording {
    private Wording() {}

    public static String of(String cql) {
        StringBuilder out = new StringBuilder(cql.length());
        int at = 0;
        while (at < cql.length()) {
            char c = cql.charAt(at);
            int next = at + 1;
            if (cql.startsWith("--", at) || cql.startsWith("//", at)) {
                next = after(cql, "\n", at);
            } else if (cql.startsWith("/*", at)) {
                next = after(cql, "*/", at + 2);
            } else if (c == '\'' || c == '"' || cql.startsWith("$$", at)) {
                String quote = c == '$' ? "$$" : String.valueOf(c);
                next = after(cql, quote, at + quote.length());
                out.append(cql.substring(at, next).replace("\r", ""));
            } else if (c != ';' && !Character.isWhitespace(c)) {
                out.append(Character.toLowerCase(c));
            }
            at = next;
        }
        return out.toString();
    }

    private static int after(String text, String closing, int from) {
        int at = text.indexOf(closing, from);
        return at < 0 ? text.length() : at + closing.length();
    }
}
