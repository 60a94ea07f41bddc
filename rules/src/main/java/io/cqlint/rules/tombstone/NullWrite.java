package io.cqlint.rules.tombstone;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.usage.WrittenConstants;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Query.Assignment;
import io.cqlint.grammar.tree.Query.Insert;
import io.cqlint.grammar.tree.Query.Operation;
import io.cqlint.grammar.tree.Query.Update;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.StatementNames;
import java.util.ArrayList;
import java.util.List;

final class NullWrite extends Rule implements Rule.OnAccess {
    NullWrite() {
        super(new RuleInfo("null-write", Category.TOMBSTONES, Level.NOTE, "A literal null is written.", """
                Writing `null` deletes the cell: it stores a tombstone, even if there was no value, and reads step over it until
                compaction purges it. A column that is left out costs nothing. Keep the `null` only where an old value must go.
                """, """
                CREATE TABLE contacts (id uuid PRIMARY KEY, name text, fax text);
                INSERT INTO contacts (id, name, fax) VALUES (?, ?, null);
                """, """
                CREATE TABLE contacts (id uuid PRIMARY KEY, name text, fax text);
                INSERT INTO contacts (id, name) VALUES (?, ?);
                """));
    }

    @Override
    public void check(TableAccess access, StatementFacts facts, Reporter reporter) {
        List<Expression> nulls = new ArrayList<>(0);
        if (access.query() instanceof Insert insert) {
            for (Expression value : insert.values()) {
                if (WrittenConstants.isNull(value)) {
                    nulls.add(value);
                }
            }
        } else if (access.query() instanceof Update update) {
            for (Assignment assignment : update.assignments()) {
                if (assignment.operation() == Operation.SET && WrittenConstants.isNull(assignment.value())) {
                    nulls.add(assignment.value());
                }
            }
        }
        if (!nulls.isEmpty()) {
            reporter.draft(
                            facts.locate(nulls.get(0).span()),
                            "This " + StatementNames.of(access.query()) + " writes "
                                    + Prose.count(nulls.size(), "tombstone") + ", one for each null")
                    .help("leave the column out, unless an old value must be deleted")
                    .report();
        }
    }
}
