package io.cqlint.rules.migration;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.difference.SchemaDifference;
import io.cqlint.analysis.difference.TableDifference;
import io.cqlint.analysis.difference.TypeDifference;
import io.cqlint.analysis.difference.Versions;
import io.cqlint.analysis.schema.Entry;
import io.cqlint.analysis.schema.Keyspace;
import io.cqlint.analysis.schema.OptionValue;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.ChangeFacts;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class RiskyChange extends Rule implements Rule.OnChange {
    RiskyChange() {
        super(new RuleInfo(
                "risky-change",
                Category.MIGRATIONS,
                Level.WARNING,
                "A change that the server accepts, and that hurts a keyspace or table which already holds data.",
                """
                | Change | Consequence |
                |---|---|
                | A datacenter removed or added; another factor or strategy | Requests fail, or reach replicas without the data |
                | A new or shorter default TTL | New data expires |
                | A shorter `gc_grace_seconds` | Deleted data comes back unless repairs keep up |
                | Another compaction strategy | All nodes recompact at once |
                | A renamed key column or field | No code works with both names |
                | A dropped mask | Every reader sees the values |
                | An index swapped in one step | Its queries fail until the new one is built |
                | An index or view on an existing table | Every node reads the whole table, and queries must wait |

                Each finding names the safe steps. Once they are planned, put `-- cqlint: ignore risky-change` above the
                statement. Without `--since`, only the newest migration of a chain is judged, and gets notes.
                """,
                """
                -- file: V1__results.cql
                CREATE TABLE results (id uuid PRIMARY KEY, points int);
                -- A pull request then has:
                -- file: V2__expire.cql
                ALTER TABLE results WITH default_time_to_live = 60;
                """,
                """
                -- file: V1__results.cql
                CREATE TABLE results (id uuid PRIMARY KEY, points int);
                -- A pull request then has:
                -- file: V2__live_results.cql
                CREATE TABLE live_results (id uuid PRIMARY KEY, points int) WITH default_time_to_live = 60;
                """));
    }

    @Override
    public void check(ChangeFacts change, Reporter reporter) {
        for (SchemaDifference difference : change.schemas()) {
            for (Versions<Keyspace> keyspace : difference.keyspaces()) {
                OptionValue before = replication(keyspace.before());
                OptionValue after = replication(keyspace.after());
                if (before != null && after != null) {
                    report(ReplicationRisks.of(keyspace.latest().name(), before, after), change, reporter.about(null));
                }
            }
            for (TypeDifference type : difference.keptTypes()) {
                String owner = "the type " + Prose.name(type.after().name());
                for (TableDifference.Renaming renaming : type.renamings()) {
                    report(List.of(TableRisks.ofRenaming("field", owner, renaming)), change, reporter.about(null));
                }
            }
            for (Versions<Table> table : difference.tables()) {
                if (table.after() != null) {
                    report(
                            risksOf(table.before(), table.after(), difference, change),
                            change,
                            reporter.about(table.after()));
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // versions of one history share the tables that they leave alone
    private static List<Risk> risksOf(
            @Nullable Table before, Table after, SchemaDifference difference, ChangeFacts change) {
        if (before == after) {
            return List.of();
        }
        if (before != null && !isCreatedAnew(before, after, change)) {
            TableDifference table = new TableDifference(before, after, difference.target());
            return table.obstacles().isEmpty() ? TableRisks.of(table, change.migrated()) : List.of();
        }
        String baseName = after.identity().baseTable();
        Entry<Table> base =
                baseName == null ? null : difference.before().tables().find(after.keyspace(), baseName);
        return base == null || base.value() == null ? List.of() : List.of(TableRisks.ofNewView(after, base.value()));
    }

    /** A table that a new migration drops and creates again starts empty. */
    private static boolean isCreatedAnew(Table before, Table after, ChangeFacts change) {
        return !before.definedAt().equals(after.definedAt()) && statementAt(after.definedAt(), change) != null;
    }

    private static @Nullable OptionValue replication(@Nullable Keyspace keyspace) {
        OptionValue replication = keyspace == null ? null : keyspace.options().get("replication");
        return replication == null || replication.hasHole() ? null : replication;
    }

    private static void report(List<Risk> risks, ChangeFacts change, Reporter reporter) {
        for (Risk risk : risks) {
            Location statement = statementAt(risk.at(), change);
            if (change.hasBase() || statement != null) {
                reporter.draft(risk.at(), risk.message())
                        .level(change.hasBase() ? Level.WARNING : Level.NOTE)
                        .within(statement == null ? risk.at() : statement)
                        .help(risk.steps())
                        .report();
            }
        }
    }

    private static @Nullable Location statementAt(Location at, ChangeFacts change) {
        for (StatementFacts facts : change.migrated()) {
            if (facts.scope().script().file().equals(at.file())
                    && facts.location().contains(at)) {
                return facts.location();
            }
        }
        return null;
    }
}
