package io.cqlint.rules.migration;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.schema.Entry;
import io.cqlint.analysis.schema.Table;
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
import io.cqlint.rules.Level;
import io.cqlint.rules.MigrationTool;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import java.util.ArrayList;
import java.util.List;

final class DestructiveMigration extends Rule implements Rule.OnMigration {
    DestructiveMigration() {
        super(new RuleInfo(
                "destructive-migration",
                Category.MIGRATIONS,
                Level.NOTE,
                "A forward migration that drops or truncates data.",
                """
                Undoing the migration does not bring the data back, and while a release rolls out, the old version of
                the application still uses what was dropped. Stop using it in one release, and drop it in a later one.

                Undo files and sections are not reported. Neither is dropping an index, a view, a type or a function,
                which hold no data of their own, nor a table that the same file created.
                """,
                """
                -- file: V1__riders.cql
                CREATE TABLE riders (id uuid PRIMARY KEY, name text, team text);
                -- file: V2__drop_team.cql
                ALTER TABLE riders DROP team;
                """,
                """
                -- file: V1__riders.cql
                CREATE TABLE riders (id uuid PRIMARY KEY, name text, team text);
                -- file: V2__add_sponsor.cql
                ALTER TABLE riders ADD sponsor text;
                """));
    }

    @Override
    public void check(StatementFacts facts, MigrationTool tool, Reporter reporter) {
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
            return;
        }
        Entry<Table> entry = facts.scope()
                .schema()
                .tables()
                .find(facts.scope().keyspaceOf(name), name.name().text());
        Table table = entry == null ? null : entry.value();
        boolean scratch = table != null
                && table.definedAt().file().equals(facts.scope().script().file());
        if (facts.verdict() != Verdict.REFUSED && !scratch) {
            reporter.about(table)
                    .draft(facts.locate(span), "This migration " + loss)
                    .help(
                            "make sure that no running version of the application still uses it, and that a backup exists")
                    .report();
        }
    }
}
