package io.cqlint.rules.migration;

import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.ChainFacts;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;

final class MisorderedMigration extends Rule implements Rule.OnChain {
    MisorderedMigration() {
        super(new RuleInfo(
                "misordered-migration",
                Category.MIGRATIONS,
                Level.ERROR,
                "A migration that runs before one that it needs, because its tool orders names as text.",
                """
                gocqlx, cqlmigrate and Liquibase's `includeAll` compare names character by character, so `10_add` comes
                before `2_create`. The chain then fails on every new cluster. Give all numbers the same length.
                """,
                """
                -- file: migrations/2_riders.cql
                CREATE TABLE riders (id uuid PRIMARY KEY, name text);
                -- CALL seed;
                -- file: migrations/10_add_team.cql
                ALTER TABLE riders ADD team text;
                """,
                """
                -- file: migrations/002_riders.cql
                CREATE TABLE riders (id uuid PRIMARY KEY, name text);
                -- CALL seed;
                -- file: migrations/010_add_team.cql
                ALTER TABLE riders ADD team text;
                """));
    }

    @Override
    public void check(ChainFacts chain, Reporter reporter) {
        for (ChainFacts.Step step : chain.steps()) {
            SourceFile awaited = step.awaited();
            if (awaited != null) {
                reporter.draft(
                                step.file().firstLine(),
                                chain.tool().title() + " runs this migration before " + Prose.fileName(awaited.path())
                                        + ", which creates what it needs")
                        .label(awaited.firstLine(), "this runs later")
                        .help("names are compared as text, so give this one a name that sorts after the other")
                        .report();
            }
        }
    }
}
