package io.cqlint.rules.migration;

import io.cqlint.analysis.difference.Obstacle;
import io.cqlint.analysis.difference.TableDifference;
import io.cqlint.analysis.difference.TypeDifference;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.ChangeFacts;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import java.util.Objects;

final class ImpossibleChange extends Rule implements Rule.OnChange {
    ImpossibleChange() {
        super(new RuleInfo(
                "impossible-change",
                Category.MIGRATIONS,
                Level.ERROR,
                "With `--since`: a schema file or an entity is changed as no ALTER can change a cluster.",
                """
                A primary key, a clustering order and a column's type are fixed for the life of a table, and a user type's
                fields can only be renamed or appended. New clusters get the new definition. Existing ones refuse the CREATE,
                or with `IF NOT EXISTS` silently keep the old table.

                Add a column or a table under a new name, write to both, copy the data, and drop the old one in a later
                release. `cqlint diff --since` prints the new table. A script that first drops the table is not reported,
                nor is a change that a migration brings about.
                """,
                """
                -- file: schema.cql
                CREATE TABLE IF NOT EXISTS riders (id uuid PRIMARY KEY, points int);
                -- A pull request then has:
                -- file: schema.cql
                CREATE TABLE IF NOT EXISTS riders (id uuid PRIMARY KEY, points decimal);
                """,
                """
                -- file: schema.cql
                CREATE TABLE IF NOT EXISTS riders (id uuid PRIMARY KEY, points int);
                -- A pull request then has:
                -- file: schema.cql
                CREATE TABLE IF NOT EXISTS riders (id uuid PRIMARY KEY, points int, exact_points decimal);
                """));
    }

    @Override
    public void check(ChangeFacts change, Reporter reporter) {
        for (TableDifference difference : change.restatedTables()) {
            Table table = difference.after();
            for (Obstacle obstacle : difference.obstacles()) {
                String help = table.isView()
                        ? "create the view under a new name, move the queries to it once it is built, and then drop the old one"
                        : obstacle.column() != null
                                ? "add a column under a new name, write both, copy the values, and drop the old one in a later release"
                                : "create a table under a new name, write to both, copy the rows, and drop the old one in a later release";
                report(table.isView() ? "view" : "table", table.name(), obstacle, help, reporter.about(table));
            }
        }
        for (TypeDifference difference : change.restatedTypes()) {
            report(
                    "type",
                    difference.after().name(),
                    Objects.requireNonNull(difference.obstacle()),
                    "keep its fields as they were, and add new ones at the end",
                    reporter.about(null));
        }
    }

    private static void report(String noun, String name, Obstacle obstacle, String help, Reporter reporter) {
        reporter.draft(
                        obstacle.at(),
                        "No ALTER can make this change, so existing clusters keep the old " + noun + " "
                                + Prose.name(name) + ": " + obstacle.change())
                .label(obstacle.was(), "in the base revision")
                .help(help)
                .report();
    }
}
