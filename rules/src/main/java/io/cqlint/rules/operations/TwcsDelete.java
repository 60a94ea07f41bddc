package io.cqlint.rules.operations;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.text.Prose;
import io.cqlint.grammar.tree.Query;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;

final class TwcsDelete extends Rule implements Rule.OnAccess {
    TwcsDelete() {
        super(new RuleInfo(
                "twcs-delete",
                Category.OPERATIONS,
                Level.NOTE,
                "A DELETE on a table with time-window compaction.",
                """
                The tombstone goes into today's window, and the rows lie in an older one. Windows are never compacted together, so
                the delete frees no space, and reads must open both. A rare delete does little harm. If deletes are routine, use
                another strategy.
                """,
                """
                CREATE TABLE tides (gauge text, day date, at timestamp, cm int, PRIMARY KEY ((gauge, day), at))
                  WITH compaction = {'class': 'TimeWindowCompactionStrategy'} AND default_time_to_live = 2592000;
                DELETE FROM tides WHERE gauge = ? AND day = ?;
                """,
                """
                CREATE TABLE tides (gauge text, day date, at timestamp, cm int, PRIMARY KEY ((gauge, day), at));
                DELETE FROM tides WHERE gauge = ? AND day = ?;
                """));
    }

    @Override
    public void check(TableAccess access, StatementFacts facts, Reporter reporter) {
        if (access.query() instanceof Query.Delete delete && TimeWindows.of(access.table()) != null) {
            reporter.draft(
                            facts.locate(delete.table().span()),
                            "This DELETE frees no space in the older windows of "
                                    + Prose.name(access.table().name())
                                    + ", which are never compacted with its tombstone")
                    .help("let the rows expire, or use another compaction strategy if deletes are routine")
                    .report();
        }
    }

    @Override
    protected boolean appliesTo(Target target) {
        return target.has(Feature.STORAGE_SETTINGS);
    }
}
