package io.cqlint.rules.dataloss;

import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.usage.ConditionalWrites;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;

final class MixedLwtAndPlainWrites extends Rule implements Rule.OnTable {
    MixedLwtAndPlainWrites() {
        super(new RuleInfo(
                "mixed-lwt-and-plain-writes",
                Category.DATA_LOSS,
                Level.NOTE,
                "The same columns are written both with and without a condition.",
                """
                A write with `IF` takes its timestamp from the servers' agreement on it, and a plain write from the client's clock.
                Mixed on one cell, the later write can carry the earlier timestamp and vanish, even after reporting that it was
                applied. Plain writes also bypass the condition. Use `IF` on every write of those columns, or on none.

                It is reported once for each table, at the first conditional write concerned.
                """,
                """
                CREATE TABLE locks (name text PRIMARY KEY, holder text);
                INSERT INTO locks (name, holder) VALUES (?, ?) IF NOT EXISTS;
                DELETE FROM locks WHERE name = ?;
                """,
                """
                CREATE TABLE locks (name text PRIMARY KEY, holder text);
                INSERT INTO locks (name, holder) VALUES (?, ?) IF NOT EXISTS;
                DELETE FROM locks WHERE name = ? IF holder = ?;
                """));
    }

    @Override
    public void check(Table table, SchemaFacts schema, Reporter reporter) {
        ConditionalWrites.Mix mix = schema.usage().of(table).conditions().firstMix();
        if (mix != null) {
            String what = mix.column() == null ? "A row" : Prose.name(mix.column());
            reporter.draft(
                            mix.conditional().at(),
                            what + " of " + Prose.name(table.name())
                                    + " is written both with and without a condition, so a later write can lose to an earlier one")
                    .within(mix.conditional().statement())
                    .label(mix.plain().at(), "written here without one")
                    .help("use IF on every write of it, or on none")
                    .report();
        }
    }
}
