package io.cqlint.ide.session;

import io.cqlint.analysis.source.Label;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Fix;

/**
 * How a file's text differs from the one before.
 *
 * @param start the length of their common beginning
 * @param tail the length of their common end
 */
record TextChange(SourceFile before, SourceFile after, int start, int tail) {
    static TextChange between(SourceFile before, SourceFile after) {
        String old = before.text();
        String now = after.text();
        int shorter = Math.min(old.length(), now.length());
        int start = 0;
        while (start < shorter && old.charAt(start) == now.charAt(start)) {
            start++;
        }
        int tail = 0;
        while (start + tail < shorter && old.charAt(old.length() - 1 - tail) == now.charAt(now.length() - 1 - tail)) {
            tail++;
        }
        return new TextChange(before, after, start, tail);
    }

    /** The finding at its new place. Its fix is kept only if the change left the text alone that it replaces. */
    Finding move(Finding finding) {
        Fix fix = finding.fix();
        boolean fixable = fix != null
                && fix.replacements().stream()
                        .allMatch(edit -> move(edit.location())
                                .text()
                                .equals(edit.location().text()));
        return new Finding(
                finding.rule(),
                finding.level(),
                finding.message(),
                move(finding.location()),
                finding.labels().stream()
                        .map(label -> new Label(move(label.location()), label.text()))
                        .toList(),
                finding.help(),
                finding.serverRejects(),
                fix == null || !fixable
                        ? null
                        : new Fix(
                                fix.title(),
                                fix.safe(),
                                fix.replacements().stream()
                                        .map(edit -> new Fix.Replacement(move(edit.location()), edit.text()))
                                        .toList()),
                finding.statement() == null ? null : move(finding.statement()),
                finding.table());
    }

    private Location move(Location location) {
        return location.file().equals(before)
                ? new Location(after, move(location.start()), move(location.end()))
                : location;
    }

    private int move(int offset) {
        int fromEnd = before.text().length() - offset;
        return fromEnd <= tail ? after.text().length() - fromEnd : Math.min(offset, start);
    }
}
