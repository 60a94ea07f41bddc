package io.cqlint.rules.operations;

import io.cqlint.analysis.role.CalendarUnit;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.sizing.Amounts;
import io.cqlint.analysis.sizing.Retention;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;
import io.cqlint.rules.Threshold;

final class TwcsWindowCount extends Rule implements Rule.OnTable {
    /** What the help aims at, to leave room below the limit. */
    private static final long COMFORTABLE_WINDOWS = 30;

    TwcsWindowCount() {
        super(new RuleInfo(
                "twcs-window-count",
                Category.OPERATIONS,
                Level.WARNING,
                "Time-window compaction with more than 50 windows in a TTL, or a window far longer than the TTL.",
                """
                Each window keeps at least one file on every node until its rows expire. Many windows mean many open files, more
                memory, and slow reads and repairs. It often begins when a migration raises the TTL and leaves the window alone.
                Aim at 20 to 30 windows; 50 is the most that ScyllaDB allows by default.

                A window of more than a day and more than twice the TTL is a note: rows expire while their window is still being
                written, so they are compacted again and again instead of being dropped with their file.

                The TTL is the longest that the table or one of its writes sets.
                """,
                """
                CREATE TABLE tides (gauge text, day date, at timestamp, cm int, PRIMARY KEY ((gauge, day), at))
                  WITH default_time_to_live = 31536000 AND compaction = {'class': 'TimeWindowCompactionStrategy'};
                """,
                """
                CREATE TABLE tides (gauge text, day date, at timestamp, cm int, PRIMARY KEY ((gauge, day), at))
                  WITH default_time_to_live = 31536000
                  AND compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_size': 14};
                """));
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        TimeWindows windows = TimeWindows.of(table);
        if (windows == null || windows.seconds() <= 0 || table.doubts().anything()) {
            return;
        }
        long ttl = Math.max(table.defaultTtl(), schema.usage().of(table).ttls().longest());
        long count = divideUp(ttl, windows.seconds());
        long limit = reporter.settings().threshold(Threshold.TWCS_WINDOWS);
        String fit = "a TTL of " + Amounts.exactly(ttl) + " in windows of " + Amounts.exactly(windows.seconds());
        if (count > limit) {
            reporter.draft(
                            windows.setAt(),
                            Prose.name(table.name()) + " has " + Prose.count(count, "compaction window")
                                    + ", more than " + limit + ": " + fit)
                    .help(betterWindow(ttl, limit))
                    .report();
        } else if (ttl > 0
                && windows.seconds() > Math.max(2 * ttl, CalendarUnit.DAY.seconds())
                && Retention.of(table, schema.schema(), schema.usage()).seconds() > 0) {
            reporter.draft(
                            windows.setAt(),
                            "The rows of " + Prose.name(table.name())
                                    + " expire long before their compaction window closes: " + fit)
                    .level(Level.NOTE)
                    .help(betterWindow(ttl, limit))
                    .report();
        }
    }

    private static String betterWindow(long ttl, long limit) {
        long length = divideUp(ttl, Math.max(1, Math.min(limit, COMFORTABLE_WINDOWS)));
        CalendarUnit unit = length >= CalendarUnit.DAY.seconds()
                ? CalendarUnit.DAY
                : length >= CalendarUnit.HOUR.seconds() ? CalendarUnit.HOUR : CalendarUnit.MINUTE;
        return "use `'compaction_window_unit': '" + unit.name() + "S', 'compaction_window_size': "
                + divideUp(length, unit.seconds()) + "`";
    }

    private static long divideUp(long amount, long part) {
        return -Math.floorDiv(-amount, part);
    }

    @Override
    protected boolean appliesTo(Target target) {
        return target.has(Feature.STORAGE_SETTINGS);
    }
}
