package io.cqlint.ide.feature;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Fix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The edit behind "ignore here". */
final class IgnoreComment {
    private IgnoreComment() {}

    /** Null for a finding outside any statement, such as one on a directive or on a file's name. */
    static @Nullable Fix of(Finding finding, View view) {
        Location subject = finding.statement() != null ? finding.statement() : finding.location();
        StatementFacts facts = view.firstFacts(each -> each.location().contains(subject));
        if (facts == null) {
            return null;
        }
        String directive = "cqlint: ignore " + finding.rule().id();
        Script.Host host = facts.scope().script().host();
        Fix.Replacement edit = host == null
                ? inCql(facts.location(), directive)
                : above(host.expression(), marker(host.expression().file()) + directive);
        return new Fix("Ignore " + finding.rule().id() + " here", false, List.of(edit));
    }

    /** A comment before a statement that does not begin its line would belong to the one before, so it goes inside. */
    private static Fix.Replacement inCql(Location statement, String directive) {
        if (indentation(statement).length() == statement.column() - 1) {
            // Not a `--` comment: gocqlx skips a statement that begins with one.
            return above(statement, "/* " + directive + " */");
        }
        int afterKeyword = statement.start()
                + (int) statement.text().chars().takeWhile(Character::isLetter).count();
        return insertion(statement.file(), afterKeyword, " /* " + directive + " */");
    }

    private static Fix.Replacement above(Location code, String comment) {
        SourceFile file = code.file();
        int line = code.line();
        // A comment cannot stand inside a line that Python continues with a backslash.
        while (line > 1
                && file.text().startsWith("\\", file.lineEnd(line - 1) - 1)
                && marker(file).startsWith("#")) {
            line--;
        }
        int start = file.lineStart(line);
        return insertion(
                file,
                start,
                indentation(new Location(file, start, start))
                        + comment
                        + (file.text().contains("\r\n") ? "\r\n" : "\n"));
    }

    private static String indentation(Location at) {
        String line = at.file()
                .text()
                .substring(at.file().lineStart(at.line()), at.file().lineEnd(at.line()));
        return line.substring(0, line.length() - line.stripLeading().length());
    }

    private static String marker(SourceFile code) {
        return code.path().endsWith(".py") ? "# " : "// ";
    }

    private static Fix.Replacement insertion(SourceFile file, int offset, String text) {
        return new Fix.Replacement(new Location(file, offset, offset), text);
    }
}
