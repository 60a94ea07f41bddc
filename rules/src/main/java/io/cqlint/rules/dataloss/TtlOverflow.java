package io.cqlint.rules.dataloss;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.role.CalendarUnit;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.sizing.Amounts;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.usage.WrittenConstants;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Query.Write;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;

final class TtlOverflow extends Rule implements Rule.OnAccess, Rule.OnTable {
    /** 19 January 2038, in seconds since 1970. */
    private static final long LAST_EXPIRY = Integer.MAX_VALUE - 1;

    TtlOverflow() {
        super(new RuleInfo(
                "ttl-overflow",
                Category.DATA_LOSS,
                Level.WARNING,
                "A TTL, or a table's default, that from today expires after January 2038.",
                """
                Cassandra stores the moment of expiry in 32 bits, which end on 19 January 2038. It refuses a write that would
                expire later, or, if the node is set to, shortens its life. Only 5.0 with `storage_compatibility_mode: NONE`
                goes further. A table with such a default is created without complaint, and then every write to it fails.

                The longest possible TTL shrinks by a day each day. For data that should stay, use no TTL. The rule is silent for
                targets other than Apache Cassandra.
                """,
                """
                CREATE TABLE deeds (plot text PRIMARY KEY, holder text) WITH default_time_to_live = 630720000;
                """,
                """
                CREATE TABLE deeds (plot text PRIMARY KEY, holder text);
                """));
    }

    @Override
    public void check(TableAccess access, StatementFacts facts, Reporter reporter) {
        Expression ttl = access.query() instanceof Write write ? write.using().ttl() : null;
        Long seconds = WrittenConstants.whole(ttl);
        if (ttl != null && seconds != null && overflows(seconds, facts.scope().target(), reporter)) {
            report(facts.locate(ttl.span()), "This TTL", seconds, "the write", reporter);
        }
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        OptionValue option = table.options().get("default_time_to_live");
        if (option != null && overflows(table.defaultTtl(), schema.target(), reporter)) {
            report(
                    option.setAt(),
                    "The default TTL of " + Prose.name(table.name()),
                    table.defaultTtl(),
                    "every write that uses it",
                    reporter);
        }
    }

    private static boolean overflows(long seconds, Target target, Reporter reporter) {
        return seconds > 0 && seconds > longest(reporter) && target.has(Feature.EXPIRY_LIMIT);
    }

    private static long longest(Reporter reporter) {
        return LAST_EXPIRY - reporter.settings().today().toEpochDay() * CalendarUnit.DAY.seconds();
    }

    private static void report(Location at, String subject, long seconds, String refused, Reporter reporter) {
        reporter.draft(
                        at,
                        subject + ", " + Amounts.roughly(seconds)
                                + ", ends after 19 January 2038, so a server with default settings refuses " + refused)
                .help(
                        "use no TTL for data that should stay, or one that still ends before 2038 on the last day that this runs")
                .report();
    }
}
