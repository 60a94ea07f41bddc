package io.cqlint.rules.cost;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.analysis.usage.WrittenColumns;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.ElementAccess;
import io.cqlint.grammar.tree.Query.Assignment;
import io.cqlint.grammar.tree.Query.Delete;
import io.cqlint.grammar.tree.Query.Operation;
import io.cqlint.grammar.tree.Query.Update;
import io.cqlint.grammar.tree.Span;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;

final class ListReadBeforeWrite extends Rule implements Rule.OnAccess {
    ListReadBeforeWrite() {
        super(new RuleInfo(
                "list-read-before-write",
                Category.COST,
                Level.NOTE,
                "A list element is set or removed by index or value.",
                """
                A list's cells are not stored under their positions or values, so the server reads the whole list to find the one
                to change. That is slower than other writes, and a concurrent change or a retry can hit the wrong element. Sets and
                maps change one element without a read. Appending and prepending need none either.
                """,
                """
                CREATE TABLE playlists (id uuid PRIMARY KEY, songs list<text>);
                UPDATE playlists SET songs[2] = ? WHERE id = ?;
                """,
                """
                CREATE TABLE playlists (id uuid PRIMARY KEY, songs map<int, text>);
                UPDATE playlists SET songs[2] = ? WHERE id = ?;
                """));
    }

    @Override
    public void check(TableAccess access, StatementFacts facts, Reporter reporter) {
        if (access.query() instanceof Update update) {
            for (Assignment assignment : update.assignments()) {
                if (assignment.target() instanceof ElementAccess) {
                    check(
                            assignment.target(),
                            assignment.span(),
                            "Setting an element of %s by index",
                            access,
                            facts,
                            reporter);
                } else if (assignment.operation() == Operation.SUBTRACT) {
                    check(assignment.target(), assignment.span(), "Removing from %s by value", access, facts, reporter);
                }
            }
        } else if (access.query() instanceof Delete delete) {
            for (Expression target : delete.targets()) {
                if (target instanceof ElementAccess) {
                    check(target, target.span(), "Removing from %s by index", access, facts, reporter);
                }
            }
        }
    }

    private static void check(
            Expression target, Span at, String action, TableAccess access, StatementFacts facts, Reporter reporter) {
        String name = WrittenColumns.columnOf(target);
        Column column = name == null ? null : access.table().column(name);
        if (column != null && column.type() instanceof CqlType.ListOf) {
            reporter.draft(
                            facts.locate(at),
                            action.replace("%s", Prose.name(column.name())) + " reads the whole list first")
                    .help("use a set or a map, whose elements change without a read")
                    .report();
        }
    }
}
