package io.cqlint.cli.report;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hides passwords in the source text that a report shows, whichever finding shows it and even if it does not parse. */
public final class Secrets {
    private static final String WORD = "password";

    /** How far before the shown text a PASSWORD keyword is looked for. */
    private static final int REACH = 400;

    private static final class Patterns {
        /** The literal may be in any quotes, escaped for a host language, or unclosed. */
        static final Pattern PASSWORD = Pattern.compile(
                "(?i)(?<![\\w\"'])password(?:\\s|/\\*.{0,200}?\\*/|--.*+)*+=?(?:\\s|/\\*.{0,200}?\\*/|--.*+)*+\\\\?"
                        + "(?:'((?:[^']|'')*+)|\\$\\$((?:\\$?[^$])*+)|[\"‘’“”]([^\"‘’“”\\r\\n]*+)|(?<=[=\\s])(?<![,(]\\s{0,40}password\\s{1,40})([^\\s;?:,)]++))");
    }

    private Secrets() {}

    /** The text from {@code start} to {@code end}, at its own length, with passwords starred. */
    public static String excerpt(String text, int start, int end) {
        int from = Math.max(0, start - REACH);
        String excerpt = text.substring(start, end);
        if (!mentionsPassword(text, from, end)) {
            return excerpt;
        }
        char[] chars = excerpt.toCharArray();
        Matcher match = Patterns.PASSWORD.matcher(text).region(from, end).useTransparentBounds(true);
        while (match.find()) {
            for (int group = 1; group <= match.groupCount(); group++) {
                boolean bare = group == match.groupCount();
                if (bare && !isRoleStatement(text, match.start())) {
                    continue;
                }
                for (int at = Math.max(start, match.start(group)); at < match.end(group); at++) {
                    chars[at - start] = '*';
                }
            }
        }
        return new String(chars);
    }

    /** Elsewhere an unquoted word after {@code password} is a type or a keyword. */
    private static boolean isRoleStatement(String text, int at) {
        String before = text.substring(Math.max(0, at - REACH), at).toLowerCase(Locale.ROOT);
        return before.substring(before.lastIndexOf(';') + 1).matches("(?s).*\\b(create|alter)\\s+(role|user)\\b.*");
    }

    private static boolean mentionsPassword(String text, int from, int end) {
        for (int i = from; i < end; i++) {
            if ((text.charAt(i) | 0x20) == 'p' && text.regionMatches(true, i, WORD, 0, WORD.length())) {
                return true;
            }
        }
        return false;
    }
}
