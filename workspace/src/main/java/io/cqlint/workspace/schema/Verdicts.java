package io.cqlint.workspace.schema;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.grammar.tree.Expression.ColumnRef;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Query;
import io.cqlint.grammar.tree.Relation;
import io.cqlint.grammar.tree.Statement;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Questions about a statement's verdict. */
final class Verdicts {
    private Verdicts() {}

    /**
     * The better of two verdicts, since a statement is rejected only if every schema that may serve it rejects it. Ties
     * keep the first.
     */
    static StatementFacts moreLenient(@Nullable StatementFacts first, StatementFacts second) {
        return first == null || rank(second) < rank(first) ? second : first;
    }

    /** Whether the statement is refused for something other than its own wording. */
    static boolean dependsOnSchema(StatementFacts facts) {
        for (Refusal refusal : facts.refusals()) {
            if (!isAboutWording(refusal)) {
                return true;
            }
        }
        return false;
    }

    /** The existing table that a query is refused for lacking a column of. */
    static @Nullable Table tableLackingColumn(Refusal refusal, StatementFacts facts) {
        QualifiedName written = refusal.kind() == RefusalKind.UNKNOWN_COLUMN ? tableOf(refusal, facts) : null;
        return written == null
                ? null
                : facts.scope().existing(facts.scope().schema().tables(), written);
    }

    /** The table that a query or TRUNCATE uses; for a batch, its first. */
    static @Nullable QualifiedName firstTable(Statement tree) {
        if (tree instanceof Query.Batch batch) {
            return batch.writes().isEmpty() ? null : batch.writes().get(0).table();
        }
        return tree instanceof Query.TableQuery query
                ? query.table()
                : tree instanceof Statement.Truncate truncate ? truncate.table() : null;
    }

    /** The table for whose absence a query is refused. */
    static @Nullable QualifiedName missingTable(StatementFacts facts) {
        Refusal missing = find(facts, RefusalKind.UNKNOWN_TABLE);
        return missing == null ? null : tableOf(missing, facts);
    }

    /** The table that a refusal is about; in a batch, that of the write which it marks. */
    static @Nullable QualifiedName tableOf(Refusal refusal, StatementFacts facts) {
        if (facts.tree() instanceof Query.Batch batch) {
            for (Query.Write write : batch.writes()) {
                if (write.span().contains(refusal.span().start())) {
                    return write.table();
                }
            }
        }
        return firstTable(facts.tree());
    }

    static @Nullable Refusal find(StatementFacts facts, RefusalKind kind) {
        for (Refusal refusal : facts.refusals()) {
            if (refusal.kind() == kind) {
                return refusal;
            }
        }
        return null;
    }

    /** Whether a refused query is one that an index could make acceptable. */
    static boolean anIndexMayServe(StatementFacts facts) {
        if (!(facts.tree() instanceof Query.Select select)) {
            return false;
        }
        return switch (facts.refusals().get(0).kind()) {
            case FILTERING, VECTOR_SEARCH -> true;
            case RESTRICTION ->
                select.where().stream()
                        .map(Relation::operator)
                        .anyMatch(operator ->
                                operator == Relation.Operator.LIKE || operator == Relation.Operator.INDEX_EXPRESSION);
            default -> false;
        };
    }

    /** Whether a SELECT restricts or orders by any of some columns. */
    static boolean searchesBy(StatementFacts facts, Set<String> columns) {
        return facts.tree() instanceof Query.Select select
                && (select.orderings().stream()
                                .anyMatch(ordering ->
                                        columns.contains(ordering.column().text()))
                        || select.where().stream()
                                .anyMatch(relation -> relation.subject() instanceof ColumnRef column
                                        && columns.contains(column.name().text())));
    }

    static boolean isAboutWording(Refusal refusal) {
        return refusal.kind() == RefusalKind.SYNTAX || refusal.kind() == RefusalKind.UNSUPPORTED_BY_TARGET;
    }

    private static int rank(StatementFacts facts) {
        return switch (facts.verdict()) {
            case ACCEPTED -> 0;
            case UNKNOWN -> facts.refusals().isEmpty() ? 1 : 2;
            case REFUSED -> 3;
        };
    }

    /** Where the first definition is, if the statement is refused as a second one. */
    static @Nullable Location firstDefinition(StatementFacts facts) {
        Refusal refusal = find(facts, RefusalKind.DUPLICATE_DEFINITION);
        return refusal == null || refusal.labels().isEmpty()
                ? null
                : refusal.labels().get(0).location();
    }
}
