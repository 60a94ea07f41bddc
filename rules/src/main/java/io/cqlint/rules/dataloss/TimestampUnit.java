package io.cqlint.rules.dataloss;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.usage.WrittenConstants;
import io.cqlint.grammar.tree.Edit;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Query.Batch;
import io.cqlint.grammar.tree.Query.Using;
import io.cqlint.grammar.tree.Query.Write;
import io.cqlint.rules.Category;
import io.cqlint.rules.Fix;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import java.util.List;

final class TimestampUnit extends Rule implements Rule.OnStatement {
    /** September 2001 to the year 2100, in seconds. A smaller number is more likely a version than a time. */
    private static final long EARLIEST = 1_000_000_000L;

    private static final long LATEST = 4_102_444_800L;

    TimestampUnit() {
        super(new RuleInfo(
                "timestamp-unit",
                Category.DATA_LOSS,
                Level.WARNING,
                "USING TIMESTAMP in seconds or milliseconds.",
                """
                Write timestamps count microseconds, and the highest one wins. A value in seconds or milliseconds reads as a
                moment in January or February 1970, so the write silently loses to every ordinary write and delete of that cell.

                Small numbers used as versions are not reported, nor is a table whose compaction declares that unit as its
                `timestamp_resolution`.
                """,
                """
                CREATE TABLE prices (sku text PRIMARY KEY, cents int);
                UPDATE prices USING TIMESTAMP 1767225600000 SET cents = 499 WHERE sku = 'tea';
                """,
                """
                CREATE TABLE prices (sku text PRIMARY KEY, cents int);
                UPDATE prices USING TIMESTAMP 1767225600000000 SET cents = 499 WHERE sku = 'tea';
                """));
    }

    @Override
    public void check(StatementFacts facts, Reporter reporter) {
        if (facts.tree() instanceof Write write) {
            check(write.using(), facts, reporter);
        } else if (facts.tree() instanceof Batch batch) {
            check(batch.using(), facts, reporter);
            for (Write write : batch.writes()) {
                check(write.using(), facts, reporter);
            }
        }
    }

    private static void check(Using using, StatementFacts facts, Reporter reporter) {
        Expression timestamp = using.timestamp();
        Long value = WrittenConstants.whole(timestamp);
        if (timestamp == null || value == null || !facts.refusals().isEmpty()) {
            return;
        }
        boolean seconds = isRecent(value);
        String unit = seconds ? "seconds" : "milliseconds";
        if ((!seconds && !isRecent(value / 1_000)) || isDeclared(unit, facts)) {
            return;
        }
        String micros = Long.toString(value * (seconds ? 1_000_000 : 1_000));
        reporter.draft(
                        facts.locate(timestamp.span()),
                        "This timestamp is in " + unit
                                + ", but write timestamps are in microseconds: it dates from 1970 and loses to every ordinary write")
                .help("write `" + micros + "`, or leave the timestamp to the driver")
                .fix(Fix.of(
                        "Convert to microseconds",
                        false,
                        List.of(new Edit(timestamp.span(), micros)),
                        facts.scope().script()))
                .report();
    }

    private static boolean isRecent(long seconds) {
        return seconds >= EARLIEST && seconds < LATEST;
    }

    private static boolean isDeclared(String unit, StatementFacts facts) {
        for (TableAccess access : facts.accesses()) {
            OptionValue compaction = access.table().options().get("compaction");
            if (compaction != null && unit.equalsIgnoreCase(compaction.entries().get("timestamp_resolution"))) {
                return true;
            }
        }
        return false;
    }
}
