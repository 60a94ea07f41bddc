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
    /** By the low bits of a word's hash, whether it may be one of those keywords. Likewise for verbs, by their first letter. */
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
        for (String keyword : TYPE_KEYWORDS) {
            MAYBE_KEYWORD[keyword.hashCode() & 1023] = true;
        }
    }

    final WordSet words;
    /** Where a statement may begin. */
    final List<Integer> starts = new ArrayList<>(0);

    private final String text;
    private boolean afterTypeKeyword;
    private int previousStart;
    private int previousEnd;

    Survey(String text) {
        this.text = text;
        this.words = new WordSet(text.length());
        int at = 0;
        while (at < text.length()) {
            at = nextWord(at);
        }
    }

    /** A method of its own, so that it is compiled after a few hundred words and not in the middle of a long loop. */
    private int nextWord(int from) {
        int length = text.length();
        int start = from;
        while (start < length && !ParsedFile.isWordPart(text.charAt(start))) {
            start++;
        }
        int end = start;
        int hash = 0;
        for (; end < length && ParsedFile.isWordPart(text.charAt(end)); end++) {
            hash = 31 * hash + text.charAt(end);
        }
        words.add(hash);
        if (afterTypeKeyword) {
            words.add(WordSet.declared(hash));
        }
        afterTypeKeyword = MAYBE_KEYWORD[hash & 1023] && TYPE_KEYWORDS.contains(text.substring(start, end));
        if (end - start >= 5 && end - start <= 9 && start > 0) {
            int word = text.charAt(start - 1) == '\\' ? start + 1 : start;
            if (isVerb(word, end - word) && opensString(word)) {
                Matcher statement = Patterns.START.matcher(text).region(word, Math.min(length, word + NEAR));
                if (statement.lookingAt() || isRun(word)) {
                    starts.add(word);
                }
            } else if (isRun(start) && StatementText.isMisspeltVerb(text.substring(start, end))) {
                starts.add(start);
            }
        }
        previousEnd = end;
        previousStart = start;
        return end;
    }

    /** Whether a word opens a string that is given straight to a driver, however broken the rest of it is. */
    private boolean isRun(int word) {
        return word - previousEnd >= 2
                && "\"'`".indexOf(text.charAt(word - 1)) >= 0
                && text.charAt(previousEnd) == '('
                && Patterns.RUNS.matcher(text).region(previousStart, word).matches();
    }

    private boolean isVerb(int start, int length) {
        String verb = switch (text.charAt(start) | 0x20) {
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
        return verb.length() == length && text.regionMatches(true, start, verb, 0, length);
    }

    /** Whether only blanks, a margin or CQL comments part a word from a quote before it. */
    private boolean opensString(int word) {
        int at = word - 1;
        while (at > 0 && at > word - NEAR) {
            char c = text.charAt(at);
            if (c == '"' || c == '\'' || c == '`') {
                return true;
            } else if (text.charAt(at - 1) == '\\' && (c == 'n' || c == 't' || c == 'r')) {
                at -= 2;
            } else if (c <= ' ' || c == '|' || c == '\\') {
                at--;
            } else {
                int line = text.lastIndexOf('\n', at);
                return text.startsWith("*/", at - 1)
                        ? Character.isUpperCase(text.charAt(word + 1))
                        : text.substring(Math.max(line + 1, at - NEAR), at).contains("--");
            }
        }
        return false;
    }
}
