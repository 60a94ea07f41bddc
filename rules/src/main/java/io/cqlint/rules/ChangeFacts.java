package io.cqlint.rules;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.difference.SchemaDifference;
import io.cqlint.analysis.difference.TableDifference;
import io.cqlint.analysis.difference.TypeDifference;
import io.cqlint.analysis.source.Location;
import java.util.List;

/**
 * What a project has changed since a base revision.
 *
 * @param hasBase false if neither a revision nor a live cluster tells which migrations are new. There is then only {@code migrated}, which is the whole history, and
 *     {@code schemas}, which is what the newest migration of each chain does
 * @param migrated the DDL and TRUNCATE statements that migrations have gained, in order
 * @param schemas each schema beside its earlier self, but for a schema file that only mirrors a chain
 * @param restatedTables those that a file or a class defines anew, with no migration that brings that about
 * @param queries the base revision's queries on whatever has been taken away or changed
 */
public record ChangeFacts(
        boolean hasBase,
        List<StatementFacts> migrated,
        List<MigrationEdit> edits,
        List<SchemaDifference> schemas,
        List<TableDifference> restatedTables,
        List<TypeDifference> restatedTypes,
        List<RunningQuery> queries) {
    /** A query that the base revision's schema does not refuse, under that schema and under the new one. */
    public record RunningQuery(StatementFacts before, StatementFacts after) {}

    /**
     * Something done to the part of a chain that the base revision has.
     *
     * @param at in the base revision's file if it is deleted
     * @param other the earlier version of the same place; for deletions, the last of them in the chain; for an insertion, the migration that it runs before or with
     */
    public record MigrationEdit(Kind kind, MigrationTool tool, Location at, Location other) {
        public enum Kind {
            STATEMENTS_CHANGED,
            /** Only comments, spaces or letter case differ. */
            REWORDED,
            RENUMBERED,
            /** Its version is the same. */
            RENAMED,
            DELETED,
            /** It is the first of a chain that is gone altogether. */
            CHAIN_DELETED,
            INSERTED,
            /** It joins a version folder that the base revision has. */
            ADDED_TO_VERSION
        }
    }
}
