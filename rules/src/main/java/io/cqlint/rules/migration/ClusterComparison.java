package io.cqlint.rules.migration;

import io.cqlint.analysis.difference.Obstacle;
import io.cqlint.analysis.difference.SchemaDifference;
import io.cqlint.analysis.difference.TableDifference;
import io.cqlint.analysis.difference.Versions;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Index;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.schema.UserTypeDefinition;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.text.Prose;
import io.cqlint.rules.Level;
import io.cqlint.rules.Reporter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports what a project's schema has and a running cluster lacks, at the project's definition. */
final class ClusterComparison {
    private static final String HELP = "apply the migration that is missing; `cqlint diff --host` prints the DDL";

    private ClusterComparison() {}

    /** @param difference from the cluster to the project */
    static void report(SchemaDifference difference, Reporter reporter) {
        Set<String> unreadKeyspaces = new HashSet<>();
        for (Versions<Table> pair : difference.tables()) {
            Table table = pair.latest();
            if (pair.before() != null) {
                continue;
            }
            if (wasRead(table.keyspace(), difference)) {
                lacking(
                        (table.isView() ? "The view " : "The table ") + Prose.name(table.name()),
                        table.definedAt(),
                        reporter.about(table));
            } else if (unreadKeyspaces.add(table.keyspace())) {
                reporter.about(table)
                        .draft(
                                table.definedAt(),
                                "The keyspace " + Prose.name(table.keyspace())
                                        + " is not among those read from the cluster")
                        .level(Level.NOTE)
                        .report();
            }
        }
        for (TableDifference table : difference.keptTables()) {
            String owner = Prose.name(table.after().name());
            reporter.about(table.after());
            table.addedColumns()
                    .forEach(column ->
                            lacking(Prose.name(column.name()) + " of " + owner, column.definedAt(), reporter));
            table.renamings()
                    .forEach(renaming -> lacking(
                            Prose.name(renaming.to().name()) + " of " + owner,
                            renaming.to().definedAt(),
                            reporter));
            for (Index index : table.addedIndexes()) {
                if (table.before().indexes().stream().noneMatch(other -> TableDifference.areAlike(index, other))) {
                    lacking("The index " + Prose.name(index.name()), index.definedAt(), reporter);
                }
            }
            table.obstacles().forEach(obstacle -> unlike(owner, obstacle, reporter));
        }
        reporter.about(null);
        for (Versions<UserTypeDefinition> pair : difference.types()) {
            UserTypeDefinition before = pair.before();
            UserTypeDefinition type = pair.latest();
            String owner = "the type " + Prose.name(type.name());
            if (before == null && wasRead(type.keyspace(), difference)) {
                lacking("The type " + Prose.name(type.name()), type.definedAt(), reporter);
            }
            for (Column field : before == null ? List.<Column>of() : type.fields()) {
                if (before != null && before.fields().named(field.name()) == null) {
                    lacking(Prose.name(field.name()) + " of " + owner, field.definedAt(), reporter);
                }
            }
        }
    }

    private static boolean wasRead(String keyspace, SchemaDifference difference) {
        return !Schema.isNamed(keyspace) || difference.before().keyspaces().get(Schema.UNNAMED, keyspace) != null;
    }

    private static void lacking(String subject, Location at, Reporter reporter) {
        reporter.draft(at, subject + " is in the project but not on the cluster")
                .help(HELP)
                .report();
    }

    private static void unlike(String table, Obstacle obstacle, Reporter reporter) {
        reporter.draft(
                        obstacle.at(),
                        "The cluster has another " + table + ": from there to the project, " + obstacle.change())
                .label(obstacle.was(), "on the cluster")
                .help("no ALTER can make this change; `cqlint diff --host` prints the steps")
                .report();
    }
}
