package io.cqlint.extraction.code.index;

import io.cqlint.extraction.code.syntax.ParsedFile;
import io.cqlint.extraction.text.StatementText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One pass over a file's text, which is all that a file without a sign of CQL ever costs. */
final class Survey {
    private static final int NEAR = 400;
    private static final List<String> TYPE_KEYWORDS =
            List.of("class", "interface", "object", "trait", "enum", "impl", "record", "mod");
    private static final boolean[] IN_WORD = new boolean[128];
    /** By the low bits of a word's hash, whether it may be one of those keywords. */
    private static final boolean[] MAYBE_KEYWORD = new boolean[1024];

    private static final class Patterns {
        static final Pattern RUNS = Pattern.compile(
                "(?i:(?:execute|prepare|query)(?:async|_async|_unpaged)?|newInstance|SimpleStatement)\\(\\s*+[\"'`]++");

        /** Capitals are sign enough. In lower case, the words after the verb must fit too, or the string end there. */
        static final Pattern START = Pattern.compile(
                "(?:SELECT|INSERT|UPDATE|DELETE|BEGIN|TRUNCATE|CREATE|ALTER)(?:[\\s\\\\]|[\"'`]\\s*+[+,)])|(?i:"
                        + "select[\\s\\\\][^\"`]*?(?:\\bfrom\\b|[\\s,*][\"`])"
                        + "|select\\s(?:\\s*+\\w++,|[\\w\\s,()*]*+[\"'`]\\s*+[+\"'])"
                        + "|insert\\s++into\\b|begin\\s++(?:\\w++\\s++)?batch"
                        + "|update\\s++(?:\\S++\\s++(?:set|using)\\b|(?:\\S++\\s++)?[\"'`](?![\\w./-]++[\"'`]\\s*+\\n)|[^\\s\"'`]*+[\"'`]\\s*+\\+)"
                        + "|delete\\s++(?:[^\"`\\n]*?\\s)?from\\b|truncate\\s"
                        + "|(?:create|alter)\\s++(?:table|columnfamily|keyspace|type|index|custom|materialized|or|function|aggregate|role|user)\\b)");
    }

    static {
        for (char c = 0; c < IN_WORD.length; c++) {
            IN_WORD[c] = ParsedFile.isWordPart(c);
        }
        for (String keyword : TYPE_KEYWORDS) {
            MAYBE_KEYWORD[keyword.hashCode() & 1023] = true;
        }
    }

    final WordSet words;
    /** Where a statement may begin. */
    final List<Integer> starts = new ArrayList<>(0);

    private final String text;
    /** The text again. This loop runs over every file of a project, and an array reads faster than a string. */
    private final char[] chars;

    private boolean afterTypeKeyword;
    private int previousStart;
    private int previousEnd;

    Survey(String text) {
        this.text = text;
        this.chars = text.toCharArray();
        this.words = new WordSet(chars.length);
        int at = 0;
        while (at < chars.length) {
            at = nextWord(at);
        }
    }

    /** A method of its own, so that it is compiled after a few hundred words and not in the middle of a long loop. */
    private int nextWord(int from) {
        char[] all = chars;
        boolean[] inWord = IN_WORD;
        int start = from;
        while (start < all.length && all[start] < inWord.length && !inWord[all[start]]) {
            start++;
        }
        int end = start;
        int hash = 0;
        for (; end < all.length; end++) {
            char c = all[end];
            if (c < inWord.length && !inWord[c]) {
                break;
            }
            hash = 31 * hash + c;
        }
        words.add(hash);
        if (afterTypeKeyword) {
            words.add(WordSet.declared(hash));
        }
        afterTypeKeyword = MAYBE_KEYWORD[hash & 1023] && TYPE_KEYWORDS.contains(text.substring(start, end));
        // Five to eight letters, perhaps after an escape, and no member's name.
        if (end - start >= 5 && end - start <= 9 && start > 0 && all[start - 1] != '.') {
            noteIfVerb(start, end);
        }
        previousEnd = end;
        previousStart = start;
        return end;
    }

    private void noteIfVerb(int start, int end) {
        int word = chars[start - 1] == '\\' ? start + 1 : start;
        if (isVerb(word, end - word) && opensString(word)) {
            Matcher statement = Patterns.START.matcher(text).region(word, Math.min(chars.length, word + NEAR));
            if (statement.lookingAt() || isRun(word)) {
                starts.add(word);
            }
        } else if (isRun(start) && StatementText.isMisspeltVerb(text.substring(start, end))) {
            starts.add(start);
        }
    }

    /** Whether a word opens a string that is given straight to a driver, however broken the rest of it is. */
    private boolean isRun(int word) {
        return word - previousEnd >= 2
                && chars[previousEnd] == '('
                && isQuote(chars[word - 1])
                && Patterns.RUNS.matcher(text).region(previousStart, word).matches();
    }

    private static boolean isQuote(char c) {
        return c == '"' || c == '\'' || c == '`';
    }

    private boolean isVerb(int start, int length) {
        String verb = switch (chars[start] | 0x20) {
            case 's' -> "select";
            case 'i' -> "insert";
            case 'u' -> "update";
            case 'd' -> "delete";
            case 'b' -> "begin";
            case 't' -> "truncate";
            case 'c' -> "create";
            case 'a' -> "alter";
            default -> "";
        };
        int same = 0;
        while (verb.length() == length && same < length && (chars[start + same] | 0x20) == verb.charAt(same)) {
            same++;
        }
        return same == length;
    }

    /** Whether only blanks, a margin or CQL comments part a word from a quote before it. */
    private boolean opensString(int word) {
        int at = word - 1;
        while (at > 0 && at > word - NEAR) {
            char c = text.charAt(at);
            if (isQuote(c)) {
                return true;
            } else if (text.charAt(at - 1) == '\\' && (c == 'n' || c == 't' || c == 'r')) {
                at -= 2;
            } else if (c <= ' ' || c == '|' || c == '\\') {
                at--;
            } else {
                return text.startsWith("*/", at - 1) ? Character.isUpperCase(chars[word + 1]) : endsCqlComment(at);
            }
        }
        return false;
    }

    private boolean endsCqlComment(int last) {
        for (int at = last - 1; at > 0 && at > last - NEAR && chars[at] != '\n'; at--) {
            if (chars[at] == '-' && chars[at - 1] == '-') {
                return true;
            }
        }
        return false;
    }
}
