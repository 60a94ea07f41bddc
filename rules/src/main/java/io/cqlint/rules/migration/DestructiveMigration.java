package io.cqlint.rules.migration;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.schema.Entry;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.verdict.Verdict;
import io.cqlint.grammar.tree.Change.DropColumns;
import io.cqlint.grammar.tree.Definition.Alter;
import io.cqlint.grammar.tree.Definition.Drop;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.grammar.tree.Statement.Truncate;
import io.cqlint.rules.Category;
import io.cqlint.rules.ChangeFacts;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

final class DestructiveMigration extends Rule implements Rule.OnChange {
    private record Loss(
            StatementFacts facts,
            Span span,
            String what,
            @Nullable Table table) {}

    DestructiveMigration() {
        super(new RuleInfo(
                "destructive-migration",
                Category.MIGRATIONS,
                Level.WARNING,
                "A forward migration that drops or truncates data.",
                """
                Undoing the migration does not bring the data back, and while a release rolls out, the old version of
                the application still uses what was dropped. Stop using it in one release, and drop it in a later one.

                With `--since`, each such statement of a new migration is a warning. Without it, the whole history gets one
                note, at the last of them.

                Undo files and sections are not reported. Neither is dropping an index, a view, a type or a function,
                which hold no data of their own, nor a table that the same file or another new migration created.
                """,
                """
                -- file: V1__riders.cql
                CREATE TABLE riders (id uuid PRIMARY KEY, name text, team text);
                -- A pull request then has:
                -- file: V2__drop_team.cql
                ALTER TABLE riders DROP team;
                """,
                """
                -- file: V1__riders.cql
                CREATE TABLE riders (id uuid PRIMARY KEY, name text, team text);
                -- A pull request then has:
                -- file: V2__add_sponsor.cql
                ALTER TABLE riders ADD sponsor text;
                """));
    }

    @Override
    public void check(ChangeFacts change, Reporter reporter) {
        List<Loss> losses = new ArrayList<>();
        Set<Location> newStatements = new HashSet<>();
        for (StatementFacts facts : change.migrated()) {
            Loss loss = lossIn(facts);
            if (loss != null && !isNew(loss, newStatements)) {
                losses.add(loss);
            }
            if (change.hasBase()) {
                newStatements.add(facts.location());
            }
        }
        int first = change.hasBase() ? 0 : Math.max(0, losses.size() - 1);
        for (Loss loss : losses.subList(first, losses.size())) {
            reporter.about(loss.table())
                    .draft(
                            loss.facts().locate(loss.span()),
                            "This migration " + loss.what()
                                    + (first == 0
                                            ? ""
                                            : "; " + Prose.count(first, "other statement")
                                                    + " in the history also lost data"))
                    .level(change.hasBase() ? Level.WARNING : Level.NOTE)
                    .within(loss.facts().location())
                    .help(
                            change.hasBase()
                                    ? "make sure that no running version of the application still uses it, and that a backup exists"
                                    : "`cqlint check --since` warns of those in new migrations, and says nothing of old ones")
                    .report();
        }
    }

    /** Whether the table has had no time to gain data. */
    private static boolean isNew(Loss loss, Set<Location> newStatements) {
        Table table = loss.table();
        return table != null
                && (table.definedAt()
                                .file()
                                .equals(loss.facts().scope().script().file())
                        || newStatements.contains(table.identity().statement()));
    }

    private static @Nullable Loss lossIn(StatementFacts facts) {
        Statement tree = facts.tree();
        QualifiedName name;
        String loss;
        Span span;
        if (tree instanceof Drop drop && (drop.kind() == ObjectKind.TABLE || drop.kind() == ObjectKind.KEYSPACE)) {
            name = drop.name();
            span = name.span();
            loss = "drops the " + drop.kind().noun() + " "
                    + Prose.name(name.name().text()) + " and all its data";
        } else if (tree instanceof Truncate truncate) {
            name = truncate.table();
            span = name.span();
            loss = "deletes every row of " + Prose.name(name.name().text());
        } else if (tree instanceof Alter alter && alter.change() instanceof DropColumns drop) {
            List<String> columns = new ArrayList<>();
            for (Name column : drop.columns()) {
                columns.add(Prose.name(column.text()));
            }
            name = alter.name();
            span = drop.columns()
                    .get(0)
                    .span()
                    .through(drop.columns().get(columns.size() - 1).span());
            loss = "drops " + Prose.list(columns) + " and " + (columns.size() == 1 ? "its" : "their") + " data from "
                    + Prose.name(name.name().text());
        } else {
            return null;
        }
        Entry<Table> entry = facts.scope()
                .schema()
                .tables()
                .find(facts.scope().keyspaceOf(name), name.name().text());
        // With IF EXISTS, a table that has been dropped before loses nothing more.
        boolean harmless = facts.verdict() == Verdict.REFUSED || (entry != null && entry.isDropped());
        return harmless ? null : new Loss(facts, span, loss, entry == null ? null : entry.value());
    }
}
