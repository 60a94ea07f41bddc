package io.cqlint.rules.migration;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement;
import io.cqlint.rules.Category;
import io.cqlint.rules.Level;
import io.cqlint.rules.MigrationTool;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.StatementNames;

final class SkippedStatement extends Rule implements Rule.OnMigration {
    SkippedStatement() {
        super(new RuleInfo(
                "skipped-statement",
                Category.MIGRATIONS,
                Level.WARNING,
                "A statement that the migration tool skips, and records as applied.",
                """
                gocqlx cuts a migration at each semicolon, and from version 3.0.4 takes any piece that begins with `--` for a
                comment. A statement with such a comment above it, or after the statement before it, never runs, and no error
                says so. Write the comment as `/* … */`.

                A chain counts as gocqlx's if its Go module imports gocqlx's `migrate` package, or if it has a `-- CALL name;`
                line. The rule is silent if `go.mod` asks for an earlier version.
                """,
                """
                -- file: migrations/001_riders.cql
                -- Everyone who races.
                CREATE TABLE riders (id uuid PRIMARY KEY, name text);
                -- CALL seed;
                """,
                """
                -- file: migrations/001_riders.cql
                /* Everyone who races. */
                CREATE TABLE riders (id uuid PRIMARY KEY, name text);
                -- CALL seed;
                """));
    }

    @Override
    public void check(StatementFacts facts, MigrationTool tool, Reporter reporter) {
        if (!tool.skipsCommentedStatements() || facts.tree() instanceof Statement.Opaque) {
            return;
        }
        String text = facts.scope().script().text();
        int start = facts.parsed().span().start();
        int piece = text.lastIndexOf(';', start - 1) + 1;
        while (piece < start && Character.isWhitespace(text.charAt(piece))) {
            piece++;
        }
        if (text.startsWith("--", piece)) {
            reporter.draft(
                            facts.locate(new Span(piece, piece + 2)),
                            "gocqlx skips the " + StatementNames.of(facts.tree())
                                    + " after this comment, and records it as applied")
                    .label(facts.location(), "this never runs")
                    .help(
                            "write the comment as `/* … */`; if the migration has been applied, run the statement in a new one")
                    .report();
        }
    }
}
