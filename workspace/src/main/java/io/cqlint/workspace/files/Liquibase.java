package io.cqlint.workspace.files;

import io.cqlint.grammar.tree.Edit;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Liquibase's formatted SQL, in which a changeset's last statement needs no semicolon and may end with another delimiter. */
public final class Liquibase {
    private static final class Patterns {
        static final Pattern CHANGESET = Pattern.compile("(?im)^[ \\t]*+--[ \\t]*+changeset\\b.*+");
        static final Pattern MAY_CHANGE = Pattern.compile("(?i)\\brun(?:OnChange|Always):true|--[ \\t]*+validCheckSum");
        static final Pattern DELIMITER =
                Pattern.compile("(?i)\\bendDelimiter:[\"']?(?:\\\\[nrs][*+?]?|\\^)*+(\\S+?)[\"']?(?:\\s|$)");
    }

    /** @param mayChange it runs again when it changes, or accepts another checksum */
    public record Changeset(String id, boolean mayChange) {}

    private Liquibase() {}

    /** By the offset of each header. None unless the text is formatted SQL. */
    public static NavigableMap<Integer, Changeset> changesets(String text) {
        NavigableMap<Integer, Changeset> changesets = new TreeMap<>();
        List<MatchResult> headers =
                isChangelog(text) ? Patterns.CHANGESET.matcher(text).results().toList() : List.of();
        for (int i = 0; i < headers.size(); i++) {
            MatchResult header = headers.get(i);
            String whole = text.substring(
                    header.start(), i + 1 < headers.size() ? headers.get(i + 1).start() : text.length());
            changesets.put(
                    header.start(),
                    new Changeset(
                            header.group().replaceFirst("(?i).*?changeset\\s*+(\\S*+).*", "$1"),
                            Patterns.MAY_CHANGE.matcher(whole).find()));
        }
        return changesets;
    }

    public static boolean isChangelog(String text) {
        return text.substring(0, Math.min(text.length(), 64))
                .toLowerCase(Locale.ROOT)
                .contains("liquibase formatted");
    }

    /** The edits that end each statement with a semicolon, in order. */
    static List<Edit> semicolons(String text) {
        List<Edit> edits = new ArrayList<>();
        List<MatchResult> changesets =
                Patterns.CHANGESET.matcher(text).results().toList();
        for (int i = 0; i < changesets.size(); i++) {
            int start = changesets.get(i).end();
            int end = i + 1 < changesets.size() ? changesets.get(i + 1).start() : text.length();
            Matcher stated = Patterns.DELIMITER.matcher(changesets.get(i).group());
            String delimiter =
                    stated.find() ? stated.group(1).replaceAll("\\\\([^a-z])|\\\\[a-z][*+?]?|(?<=[^$])\\$$", "$1") : "";
            if (!delimiter.isEmpty() && !delimiter.equals(";")) {
                Pattern.compile("(?im)" + (Character.isLetter(delimiter.charAt(0)) ? "^[ \\t]*+" : "(?<!\\*)")
                                + Pattern.quote(delimiter) + "(?=[ \\t]*+$)")
                        .matcher(text)
                        .region(start, end)
                        .results()
                        .forEach(match -> edits.add(new Edit(new Span(match.start(), match.end()), ";")));
            }
            if (end < text.length()) {
                edits.add(new Edit(new Span(end, end), ";\n"));
            }
        }
        return edits;
    }
}
