package io.cqlint.rules.migration;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.rules.Category;
import io.cqlint.rules.Finding;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import io.cqlint.rules.Rule;
import io.cqlint.rules.RuleInfo;
import io.cqlint.rules.RuleSettings;
import java.util.List;

/** The workspace runs this rule, since it judges the names of files. */
public final class DuplicateMigrationVersion extends Rule {
    static final DuplicateMigrationVersion RULE = new DuplicateMigrationVersion();

    private DuplicateMigrationVersion() {
        super(new RuleInfo(
                "duplicate-migration-version",
                Category.MIGRATIONS,
                Level.WARNING,
                "Two migrations of a chain share a version.",
                """
                This happens when two branches each add the next migration. Depending on the tool, the deployment stops,
                or one of the two never runs on a cluster that has already recorded that version.

                Renumber the one that has not been deployed. Versions are compared as numbers, so `V2`, `V002` and `V2.0`
                are the same.
                """,
                """
                -- file: V1__riders.cql
                CREATE TABLE riders (id uuid PRIMARY KEY, name text);
                -- file: V2__add_team.cql
                ALTER TABLE riders ADD team text;
                -- file: V2__add_country.cql
                ALTER TABLE riders ADD country text;
                """,
                """
                -- file: V1__riders.cql
                CREATE TABLE riders (id uuid PRIMARY KEY, name text);
                -- file: V2__add_team.cql
                ALTER TABLE riders ADD team text;
                -- file: V3__add_country.cql
                ALTER TABLE riders ADD country text;
                """));
    }

    public static void report(
            String version, SourceFile file, SourceFile other, RuleSettings settings, List<Finding> findings) {
        String otherName = other.path().substring(other.path().lastIndexOf('/') + 1);
        new Reporter(RULE, settings, findings)
                .draft(firstLine(file), "This migration shares version " + version + " with `" + otherName + "`")
                .label(firstLine(other), "the other migration")
                .help("renumber the one that has not been deployed")
                .report();
    }

    private static Location firstLine(SourceFile file) {
        return new Location(file, 0, file.lineEnd(1));
    }
}
