package io.cqlint.cli.report;

import io.cqlint.analysis.source.Location;
import io.cqlint.rules.Finding;
import io.cqlint.workspace.Report;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Hides passwords in the source text that a report shows. It reads text and not trees, because the statement may not
 * parse, may be commented out, or may be spliced from a program's strings.
 */
public final class Secrets {
    private static final String WORD = "password";

    private static final class Patterns {
        /** Spaces, comments, `=`, and the seam between two strings of a program. */
        static final Pattern GAP = Pattern.compile(
                "(?:[\\s=]|\\\\[nrt]|/\\*(?s:.*?)\\*/|(?:--|//|# ).*+[\\r\\n]|\"\\s*+\\+?\\s*+\"(?=[\\s'=]))*+");

        static final Pattern LANDMARK = Pattern.compile(
                "(?i)\\b(?<role>(?:create|alter)\\s++(?:role|user)\\b)|(?<end>;[ \\t]*+[\\r\\n])|(?:\\b|(?<=\\\\[nrt]))password(?:['\"]\\s*+:|\\b)");

        static final Pattern LITERAL = Pattern.compile("'((?:[^']++|'')*+)'|\\$\\$((?:\\$?[^$])*+)\\$\\$");

        /** What shows that a literal ended where its author meant it to. */
        static final Pattern AFTER_LITERAL = Pattern.compile(
                "(?i);?\"*+[);,]*+[ \\t]*+(?:[\\r\\n]|\\z)|\\s++(?:and|with|login|superuser|nosuperuser)\\b");
    }

    /** By a file's text, so that a report with many findings searches each file once. */
    private static final Map<String, BitSet> FOUND = Collections.synchronizedMap(new WeakHashMap<>());

    private Secrets() {}

    /** The text from {@code start} to {@code end}, at its own length, with passwords starred. */
    public static String excerpt(String text, int start, int end) {
        char[] chars = text.substring(start, end).toCharArray();
        BitSet secret = positions(text).get(start, end);
        for (int at = secret.nextSetBit(0); at >= 0; at = secret.nextSetBit(at + 1)) {
            chars[at] = chars[at] == '\n' || chars[at] == '\r' ? chars[at] : '*';
        }
        return new String(chars);
    }

    /** The report with each syntax error inside a password reworded, since its message would quote the text there. */
    public static Report reword(Report report) {
        List<Finding> findings = new ArrayList<>(report.findings());
        for (int i = 0; i < findings.size(); i++) {
            Finding found = findings.get(i);
            if (found.rule().id().equals("syntax-error") && overlaps(found.location())) {
                findings.set(
                        i,
                        new Finding(
                                found.rule(),
                                found.level(),
                                "This password is not one well-formed string",
                                found.location(),
                                List.of(),
                                "put it in straight single quotes, and write a quote inside it twice",
                                found.serverRejects(),
                                null,
                                found.statement(),
                                found.table()));
            }
        }
        return report.with(findings);
    }

    static boolean overlaps(Location at) {
        return !positions(at.file().text()).get(at.start(), at.end()).isEmpty();
    }

    static BitSet positions(String text) {
        return FOUND.computeIfAbsent(text, Secrets::find);
    }

    /** After PASSWORD a literal is secret. In a role statement, any other value takes the rest of its line with it. */
    private static BitSet find(String text) {
        BitSet secret = new BitSet();
        if (!mentionsPassword(text)) {
            return secret;
        }
        Matcher landmark = Patterns.LANDMARK.matcher(text);
        Matcher gap = Patterns.GAP.matcher(text);
        Matcher literal = Patterns.LITERAL.matcher(text);
        Matcher after = Patterns.AFTER_LITERAL.matcher(text);
        boolean inRoleStatement = false;
        while (landmark.find()) {
            if (landmark.start("role") >= 0 || landmark.start("end") >= 0) {
                inRoleStatement = landmark.start("role") >= 0;
                continue;
            }
            int start = gap.region(landmark.end(), text.length()).lookingAt() ? gap.end() : landmark.end();
            boolean quoted = literal.region(start, text.length()).lookingAt();
            int end = quoted ? literal.end() : start;
            if (quoted && (!inRoleStatement || after.region(end, text.length()).lookingAt())) {
                int inside = literal.start(1) >= 0 ? 1 : 2;
                start = literal.start(inside);
                end = literal.end(inside);
            } else if (inRoleStatement) {
                end = lineEnd(text, Math.max(end, secret.length()));
            }
            secret.set(start, end);
        }
        return secret;
    }

    private static int lineEnd(String text, int from) {
        int end = from;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return end;
    }

    private static boolean mentionsPassword(String text) {
        // The JVM searches for one character very quickly, and this is the word's rarest.
        for (char letter : new char[] {'w', 'W'}) {
            for (int at = text.indexOf(letter); at >= 0; at = text.indexOf(letter, at + 1)) {
                if (text.regionMatches(true, at - WORD.indexOf('w'), WORD, 0, WORD.length())) {
                    return true;
                }
            }
        }
        return false;
    }
}
