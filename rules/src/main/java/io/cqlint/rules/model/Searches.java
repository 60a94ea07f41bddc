package io.cqlint.rules.model;

import io.cqlint.analysis.query.AccessPlan;
import io.cqlint.analysis.query.Restriction;
import io.cqlint.analysis.query.Restrictions;
import io.cqlint.analysis.role.ColumnRoles;
import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.schema.Index;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.sizing.Growth;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.Target;

/** Tells the searches across the cluster that cost far more than they return. */
final class Searches {
    private Searches() {}

    /** Whether every node's legacy index is asked for a value that one row has. Other kinds of index cope better. */
    static boolean asksEveryNodeForOneRow(Table table, AccessPlan plan, Restrictions where, Target target) {
        return target.has(Feature.NODE_LOCAL_INDEXES)
                && where.all().stream()
                        .filter(restriction -> restriction.kind() == Restriction.Kind.EQ)
                        .map(Restriction::column)
                        .filter(column -> ColumnRoles.identifiesRow(column, table))
                        .anyMatch(column -> plan.indexes().stream()
                                .anyMatch(index -> index.kind() == Index.Kind.LEGACY && index.isOn(column)));
    }

    /** Whether every index that serves the query is on a flag or a status, so that its matches are much of the table. */
    static boolean indexNarrowsLittle(AccessPlan plan, Restrictions where) {
        return where.all().stream()
                .map(Restriction::column)
                .filter(column -> plan.indexes().stream().anyMatch(index -> index.isOn(column)))
                .allMatch(ColumnRoles::hasFewValues);
    }

    /** Whether a filtered scan throws away most of what it reads, or reads more each day. */
    static boolean scansForFewRows(Table table, Restrictions where) {
        return where.token().isEmpty()
                && !where.all().stream().allMatch(Searches::isCutOff)
                && (Growth.accumulates(table) || where.all().stream().anyMatch(Searches::narrows));
    }

    /** The rows before some time are what a clean-up job sweeps for. */
    private static boolean isCutOff(Restriction restriction) {
        return ColumnRoles.isTime(restriction.column())
                && restriction.relations().stream()
                        .allMatch(relation -> relation.operator().isUpperBound());
    }

    /** A flag, a status or a kind in the partition key lists a good share of the table, and no key would make that cheap. */
    private static boolean narrows(Restriction restriction) {
        Column column = restriction.column();
        if (ColumnRoles.isTime(column)) {
            return !isCutOff(restriction);
        }
        return column.isPartitionKey()
                ? ColumnRoles.isNamedAsId(column) || ColumnRoles.isUuid(column) || ColumnRoles.namesPerson(column)
                : !ColumnRoles.hasFewValues(column);
    }
}
