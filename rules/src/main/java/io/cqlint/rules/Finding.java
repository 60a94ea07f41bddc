package io.cqlint.rules;

import io.cqlint.analysis.source.Label;
import io.cqlint.analysis.source.Location;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing to tell the user.
 *
 * @param serverRejects it means that the server refuses the statement
 * @param statement the statement that it is about, if it comes from one
 * @param table the table that it is about, with its keyspace if that is known
 */
public record Finding(
        RuleInfo rule,
        Level level,
        String message,
        Location location,
        List<Label> labels,
        @Nullable String help,
        boolean serverRejects,
        @Nullable Fix fix,
        @Nullable Location statement,
        @Nullable String table) {
    /** By file, then position: the order of every report. */
    public static final Comparator<Finding> ORDER = (a, b) -> {
        int order = a.location.file().path().compareTo(b.location.file().path());
        if (order == 0) {
            order = Integer.compare(a.location.start(), b.location.start());
        }
        return order != 0 ? order : a.rule.id().compareTo(b.rule.id());
    };

    public Finding at(Level other) {
        return new Finding(rule, other, message, location, labels, help, serverRejects, fix, statement, table);
    }

    public Finding withHelp(String text) {
        return new Finding(rule, level, message, location, labels, text, serverRejects, fix, statement, table);
    }
}
