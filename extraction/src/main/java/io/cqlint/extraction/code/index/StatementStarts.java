package io.cqlint.extraction.code.index;

import io.cqlint.extraction.code.syntax.ParsedFile;
import io.cqlint.extraction.text.StatementText;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Gathers the words of a source file with which a statement may begin inside a string. It reads bytes, and knows no language. */
final class StatementStarts {
    static final List<String> VERBS = List.of(
            "select",
            "insert",
            "update",
            "delete",
            "begin",
            "truncate",
            "create",
            "alter",
            "drop",
            "use",
            "grant",
            "revoke");
    /** How far from a word anything is looked for. */
    private static final int NEAR = 400;

    private static final class Patterns {
        static final Pattern RUNNER =
                Pattern.compile("(?i:(?:execute|prepare|query)(?:async|_async|_unpaged)?|newInstance|SimpleStatement)");
        /** Capitals are sign enough for most verbs. Otherwise the words after the verb must fit too, or the string end there. */
        static final Pattern START = Pattern.compile(
                "(?:SELECT|INSERT|UPDATE|DELETE|BEGIN|TRUNCATE|CREATE|ALTER)(?:[\\s\\\\]|[\"'`]\\s*+[+,)])|(?i:"
                        + "select[\\s\\\\][^\"`]*?(?:\\bfrom\\b|[\\s,*][\"`])"
                        + "|select\\s(?:\\s*+\\w++,|[\\w\\s,()*]*+[\"'`]\\s*+[+\"'])"
                        + "|insert\\s++into\\b|begin\\s++(?:\\w++\\s++)?batch"
                        + "|update\\s++(?:\\S++\\s++(?:set|using)\\b|(?:\\S++\\s++)?[\"'`](?![\\w./-]++[\"'`]\\s*+\\n)|[^\\s\"'`]*+[\"'`]\\s*+\\+)"
                        + "|delete\\s++(?:[^\"`\\n]*?\\s)?from\\b|truncate\\s"
                        + "|(?:create|alter)\\s++(?:table|columnfamily|keyspace|type|index|custom|materialized|or|function|aggregate|role|user)\\b"
                        + "|" + StatementText.DROP_HEAD + "\\b"
                        + "|use\\s++[^\\s;\"'`]++\\s*+;[ \\t]*+[\\r\\n\\\\\"'`]"
                        + "|" + StatementText.GRANT_HEAD + ")"
                        + "|USE\\s++[^\\s;\"'`]*+[;\"'`]");
    }

    private final byte[] text;
    private final List<Integer> offsets = new ArrayList<>(0);
    /** The last start, in bytes and in characters. */
    private int lastByte;

    private int lastChar;

    StatementStarts(byte[] utf8) {
        this.text = utf8;
    }

    /** In the decoded text. */
    List<Integer> offsets() {
        return offsets;
    }

    static boolean isQuote(byte b) {
        return b == '"' || b == '\'' || b == '`';
    }

    /** Words must come in order. */
    void consider(int start, int end) {
        // A verb has three to eight letters, may follow an escape, and is no member's name.
        if (end - start < 3 || end - start > 9 || start == 0 || text[start - 1] == '.') {
            return;
        }
        int word = text[start - 1] == '\\' ? start + 1 : start;
        if (isVerb(word, end - word) && opensString(word)) {
            if (Patterns.START
                            .matcher(decode(word, Math.min(text.length, word + NEAR)))
                            .lookingAt()
                    || isRun(word)) {
                add(word);
            }
        } else if (isRun(start) && StatementText.isMisspeltVerb(decode(start, end))) {
            add(start);
        }
    }

    private void add(int word) {
        lastChar += decode(lastByte, word).length();
        lastByte = word;
        offsets.add(lastChar);
    }

    private String decode(int start, int end) {
        return new String(text, start, end - start, StandardCharsets.UTF_8);
    }

    /** Whether a word opens a string that is given straight to a driver, however broken the rest of it is. */
    private boolean isRun(int word) {
        int quotes = word;
        while (quotes > 0 && isQuote(text[quotes - 1])) {
            quotes--;
        }
        int bracket = quotes - 1;
        while (bracket > 0 && text[bracket] <= ' ' && text[bracket] > 0) {
            bracket--;
        }
        if (quotes == word || bracket <= 0 || text[bracket] != '(') {
            return false;
        }
        int name = bracket;
        while (name > 0 && ParsedFile.isWordPart((char) text[name - 1])) {
            name--;
        }
        return mayBeRunner(text[name])
                && Patterns.RUNNER.matcher(decode(name, bracket)).matches();
    }

    private static boolean mayBeRunner(byte first) {
        return "epqns".indexOf(first | 0x20) >= 0;
    }

    private boolean isVerb(int start, int length) {
        for (int i = 0; i < VERBS.size(); i++) {
            String verb = VERBS.get(i);
            int same = 0;
            while (verb.length() == length && same < length && (text[start + same] | 0x20) == verb.charAt(same)) {
                same++;
            }
            if (same == length) {
                return true;
            }
        }
        return false;
    }

    /** Whether only blanks, a margin or CQL comments part a word from a quote before it. */
    private boolean opensString(int word) {
        boolean onNewLine = false;
        int at = word - 1;
        while (at > 0 && at > word - NEAR) {
            byte b = text[at];
            if (isQuote(b)) {
                return true;
            } else if (text[at - 1] == '\\' && (b == 'n' || b == 't' || b == 'r')) {
                onNewLine |= b != 't';
                at -= 2;
            } else if ((b >= 0 && b <= ' ') || b == '|' || b == '\\') {
                onNewLine |= b == '\n' || b == '\r';
                at--;
            } else if (text[at - 1] == '*' && b == '/') {
                return Character.isUpperCase(text[word + 1]);
            } else {
                return onNewLine && endsCqlComment(at);
            }
        }
        return false;
    }

    private boolean endsCqlComment(int last) {
        for (int at = last - 1; at > 0 && at > last - NEAR && text[at] != '\n'; at--) {
            if (text[at] == '-' && text[at - 1] == '-') {
                return true;
            }
        }
        return false;
    }
}
