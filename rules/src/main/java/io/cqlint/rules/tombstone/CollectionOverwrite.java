package io.cqlint.rules.tombstone;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.usage.WrittenConstants;
import io.cqlint.grammar.parser.Cql;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.Expression.Hole;
import io.cqlint.grammar.tree.Expression.ListLiteral;
import io.cqlint.grammar.tree.Expression.SetLiteral;
import io.cqlint.grammar.tree.Query.Assignment;
import io.cqlint.grammar.tree.Query.Operation;
import io.cqlint.grammar.tree.Query.Update;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;

final class CollectionOverwrite extends Rule implements Rule.OnAccess {
    CollectionOverwrite() {
        super(new RuleInfo(
                "collection-overwrite",
                Category.TOMBSTONES,
                Level.NOTE,
                "An UPDATE replaces a whole collection that is not frozen.",
                """
                To replace a collection, Cassandra first writes a tombstone over its old elements, whether there were any or not.
                Reads step over one for each overwrite until compaction purges them. Add and remove elements instead, or declare
                the column `frozen` if it is always written whole.

                An INSERT writes the same tombstone, but usually once for each row, so it is not reported. Nor is emptying a
                collection on purpose.
                """,
                """
                CREATE TABLE articles (id uuid PRIMARY KEY, tags set<text>);
                UPDATE articles SET tags = {'cql', 'howto'} WHERE id = ?;
                """,
                """
                CREATE TABLE articles (id uuid PRIMARY KEY, tags set<text>);
                UPDATE articles SET tags = tags + {'cql', 'howto'} WHERE id = ?;
                """));
    }

    @Override
    public void check(TableAccess access, StatementFacts facts, Reporter reporter) {
        if (!(access.query() instanceof Update update)) {
            return;
        }
        for (Assignment assignment : update.assignments()) {
            Column column = assignment.target() instanceof ColumnRef target
                    ? access.table().column(target.name().text())
                    : null;
            if (column == null
                    || assignment.operation() != Operation.SET
                    || !column.type().isCollection()
                    || !column.type().isMultiCell()
                    || !isNewContent(assignment.value())) {
                continue;
            }
            String name = Cql.quote(column.name());
            reporter.draft(
                            facts.locate(assignment.span()),
                            "Replacing all of " + Prose.name(column.name()) + " writes a tombstone each time")
                    .help("change elements with `" + name + " = " + name + " + …`, or declare it as `"
                            + column.type().freeze() + "`")
                    .report();
        }
    }

    /** A hole may stand for {@code tags + ?}. */
    private static boolean isNewContent(Expression value) {
        boolean empty = (value instanceof SetLiteral || value instanceof ListLiteral)
                && value.children().isEmpty();
        return !empty && !WrittenConstants.isNull(value) && !(value instanceof Hole);
    }
}
