package io.cqlint.rules.cost;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.query.TableAccess;
import io.cqlint.analysis.usage.ListReads;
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
        for (ListReads.Read read : ListReads.of(access)) {
            reporter.draft(facts.locate(read.span()), read.action() + " reads the whole list first")
                    .help("use a set or a map, whose elements change without a read")
                    .report();
        }
    }
}
