package io.cqlint.rules.dataloss;

import io.cqlint.analysis.schema.Keyspace;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.SchemaFacts;
import java.util.Locale;
import java.util.Set;

final class DurableWritesOff extends Rule implements Rule.OnSchema {
    DurableWritesOff() {
        super(new RuleInfo(
                "durable-writes-off",
                Category.DATA_LOSS,
                Level.WARNING,
                "A keyspace with `durable_writes = false`.",
                """
                Writes skip the commit log and live only in memory until a flush. A node that crashes loses them though it
                acknowledged them, and a power cut can take them from every replica at once.

                It is a note in files, which are often for tests, and a warning on a live cluster.
                """,
                """
                CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'dc1': 3} AND durable_writes = false;
                """,
                """
                CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'dc1': 3};
                """));
    }

    @Override
    public void check(SchemaFacts schema, Reporter reporter) {
        for (Keyspace keyspace : schema.schema().keyspaces().all()) {
            OptionValue option = keyspace.options().get("durable_writes");
            String value = option == null ? null : option.text();
            if (option != null
                    && value != null
                    && Set.of("false", "no", "0").contains(value.toLowerCase(Locale.ROOT))) {
                reporter.draft(
                                option.setAt(),
                                "Writes to "
                                        + (Schema.isNamed(keyspace.name())
                                                ? Prose.name(keyspace.name())
                                                : "this keyspace")
                                        + " skip the commit log, so a crash loses those that were not flushed")
                        .level(schema.warningIfLive())
                        .help("set `durable_writes = true` outside tests")
                        .report();
            }
        }
    }

    @Override
    protected boolean appliesTo(Target target) {
        return target.has(Feature.STORAGE_SETTINGS);
    }
}
