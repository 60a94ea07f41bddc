package io.cqlint.rules.migration;

import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Category;
import io.cqlint.rules.ChangeFacts;
import io.cqlint.rules.ChangeFacts.MigrationEdit;
import io.cqlint.rules.Level;
import io.cqlint.rules.MigrationTool;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import org.jspecify.annotations.Nullable;

final class EditedMigration extends Rule implements Rule.OnChange {
    EditedMigration() {
        super(new RuleInfo(
                "edited-migration",
                Category.MIGRATIONS,
                Level.WARNING,
                "With `--since`: a migration of the base revision is changed, deleted or renumbered, or a new one sorts before it.",
                """
                A cluster that has run a migration never runs it again, and most tools run nothing that sorts before the
                last one that they ran. Either the deployment stops, or old and new clusters end with different schemas.
                Put the change in a new migration at the end of the chain.

                Comments, spaces and a file's description count only for tools that check them. Flyway's repeatable
                migrations and new Liquibase changesets are not reported. If no cluster has run the migration yet, ignore
                the finding.
                """,
                """
                -- file: V1__riders.cql
                CREATE TABLE riders (id uuid PRIMARY KEY, name text);
                -- A pull request then has:
                -- file: V1__riders.cql
                CREATE TABLE riders (id uuid PRIMARY KEY, name text, team text);
                """,
                """
                -- file: V1__riders.cql
                CREATE TABLE riders (id uuid PRIMARY KEY, name text);
                -- A pull request then has:
                -- file: V2__add_team.cql
                ALTER TABLE riders ADD team text;
                """));
    }

    @Override
    public void check(ChangeFacts change, Reporter reporter) {
        for (MigrationEdit edit : change.edits()) {
            Reporter.Draft draft = draft(edit, reporter);
            if (draft != null) {
                draft.report();
            }
        }
    }

    private static Reporter.@Nullable Draft draft(MigrationEdit edit, Reporter reporter) {
        MigrationTool tool = edit.tool();
        String name = Prose.fileName(edit.other().file().path());
        String stops = tool.title() + " stops on a cluster that has run it";
        return switch (edit.kind()) {
            case STATEMENTS_CHANGED ->
                reporter.draft(
                                edit.at(),
                                "This migration has changed, and "
                                        + (tool.verifiesChecksums() || tool == MigrationTool.LIQUIBASE
                                                ? stops
                                                : "a cluster that has run it never gets the change"))
                        .label(edit.other(), "in the base revision")
                        .help("restore it, and put the change in a new migration");
            case REWORDED ->
                !tool.verifiesChecksums()
                        ? null
                        : reporter.draft(
                                        edit.at(),
                                        "Only comments or layout have changed in this migration, but so has its checksum, and "
                                                + stops)
                                .label(edit.other(), "in the base revision")
                                .help("restore it");
            case RENUMBERED ->
                reporter.draft(
                                edit.at(),
                                "This migration is renumbered, so "
                                        + (tool.verifiesChecksums() ? stops : "a cluster may run it twice or never"))
                        .label(edit.other(), "in the base revision")
                        .help("restore its name, and number new migrations after it");
            case RENAMED ->
                !tool.recordsNames()
                        ? null
                        : reporter.draft(
                                        edit.at(),
                                        "This migration was " + name + ", and " + tool.title()
                                                + " knows it by that name")
                                .help("restore its name");
            case DELETED ->
                reporter.draft(edit.at(), deleted(edit) + ", so new clusters may differ from old ones")
                        .help("restore it, and undo it in a new migration");
            case CHAIN_DELETED ->
                reporter.draft(edit.at(), "The chain that ends with " + name + " is deleted")
                        .level(Level.NOTE)
                        .help("make sure that no cluster is still migrated with it");
            case INSERTED ->
                tool == MigrationTool.LIQUIBASE
                        ? null
                        : reporter.draft(
                                        edit.at(),
                                        "This new migration sorts before " + name + ", so " + fateOfInsertion(tool))
                                .level(tool.fillsGaps() ? Level.NOTE : Level.WARNING)
                                .label(edit.other(), "the base revision has this one")
                                .help("give it a name that sorts last");
            case ADDED_TO_VERSION ->
                reporter.draft(
                                edit.at(),
                                "This new file joins a version that the base revision has, so a cluster at that version never runs it")
                        .label(edit.other(), "the base revision has this one")
                        .help("put it in a new version");
        };
    }

    private static String deleted(MigrationEdit edit) {
        String first = Prose.fileName(edit.at().file().path());
        return edit.at().equals(edit.other())
                ? "The migration " + first + " is deleted"
                : "Migrations from " + first + " to "
                        + Prose.fileName(edit.other().file().path()) + " are deleted";
    }

    private static String fateOfInsertion(MigrationTool tool) {
        return tool.fillsGaps()
                ? "old and new clusters run the two in different orders"
                : tool.verifiesChecksums()
                        ? tool.title() + " stops on a cluster that has run that one"
                        : "a cluster that has run that one may never run this";
    }
}
