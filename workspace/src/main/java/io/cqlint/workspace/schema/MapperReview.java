package io.cqlint.workspace.schema;

import io.cqlint.analysis.StatementFacts;
import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.EntityCheck;
import io.cqlint.analysis.mapping.Mapper;
import io.cqlint.analysis.mapping.Property;
import io.cqlint.analysis.schema.Table;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.grammar.tree.ObjectKind;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Query;
import io.cqlint.workspace.project.Document;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The part of a {@link RefusalReview} that asks what an entity leaves unsaid, and what its mapper does to the schema. */
final class MapperReview {
    private final Units units;
    private final Document user;

    MapperReview(Units units, Document user) {
        this.units = units;
        this.user = user;
    }

    @Nullable
    Withdrawal of(StatementFacts facts, QualifiedName table) {
        if (hangsOnGuessedType(facts)) {
            return Withdrawal.TYPES_GUESSED;
        }
        if (namesUnlistedColumn(facts)) {
            return Withdrawal.COLUMNS_UNLISTED;
        }
        if (needsUnlistedIndex(facts)) {
            return Withdrawal.INDEXES_UNLISTED;
        }
        if (Verdicts.anIndexMayServe(facts) && units.indexesUnknownTable(user)) {
            return Withdrawal.INDEX_FROM_CODE;
        }
        if (isWrittenForOtherKey(facts)) {
            return Withdrawal.KEY_UNLISTED;
        }
        if (mapperCreatesIndex(facts, table)) {
            return Withdrawal.INDEX_FROM_MAPPER;
        }
        List<Entity> rivals = units.createdBesideDdl(
                user, ObjectName.of(ObjectKind.TABLE, table, facts.scope().keyspace()));
        if (rivals.stream().anyMatch(entity -> addsMissingColumns(entity, facts))) {
            return Withdrawal.COLUMN_FROM_MAPPER;
        }
        Table written = facts.scope().existing(facts.scope().schema().tables(), table);
        return facts.tree() instanceof Query
                        && written != null
                        && rivals.stream().anyMatch(entity -> !EntityCheck.hasKeyOf(entity, written))
                ? Withdrawal.KEY_FROM_MAPPER
                : null;
    }

    /** Whether the real table may have indexes or a key that differ from those that its queries were judged by. */
    boolean leavesAccessOpen(Table table) {
        ObjectName name = ObjectName.of(table);
        return units.indexesUnknownTable(user)
                || !units.indexedOnlyByMapper(user, name, table.indexes()).isEmpty()
                || units.createdBesideDdl(user, name).stream().anyMatch(entity -> !EntityCheck.hasKeyOf(entity, table));
    }

    /** No column can be added to a primary key. */
    private static boolean addsMissingColumns(Entity entity, StatementFacts facts) {
        List<String> added = entity.properties().stream()
                .filter(property -> !entity.key().contains(property))
                .map(Property::column)
                .toList();
        return entity.mapper().addsColumns()
                && facts.refusals().stream()
                        .allMatch(refusal -> refusal.kind() == RefusalKind.UNKNOWN_COLUMN
                                && added.contains(refusal.nameIn(facts.scope().script())));
    }

    /**
     * Whether the refusal depends on a type that was guessed. An entity does not show whether a column is a counter, a
     * timeuuid or a vector.
     */
    private boolean hangsOnGuessedType(StatementFacts facts) {
        boolean onType = switch (facts.refusals().get(0).kind()) {
            case TYPE_MISMATCH, FUNCTION_CALL, COUNTER_WRITE, ASSIGNMENT, BATCH, VECTOR_SEARCH -> true;
            default -> false;
        };
        return onType && usesTableOf(facts, mapper -> !mapper.statesTypes());
    }

    /** A table that its mapper does not create is made outside the project, perhaps with indexes that no entity shows. */
    private boolean needsUnlistedIndex(StatementFacts facts) {
        return Verdicts.anIndexMayServe(facts) && usesTableOf(facts, MapperReview::leavesCreationToOthers);
    }

    /** A mapper does not compare an entity's key with a table that it did not create, so written CQL may be the one that is right. */
    private boolean isWrittenForOtherKey(StatementFacts facts) {
        return facts.tree() instanceof Query.Write
                && facts.scope().script().generated() == null
                && facts.refusals().get(0).kind() == RefusalKind.FILTERING
                && usesTableOf(facts, MapperReview::leavesCreationToOthers);
    }

    private static boolean leavesCreationToOthers(Mapper mapper) {
        return !mapper.createsTables().getAsBoolean();
    }

    /** A mapper that creates tables also adds its entities' indexes to a table that written DDL has made. */
    private boolean mapperCreatesIndex(StatementFacts facts, QualifiedName table) {
        return Verdicts.anIndexMayServe(facts)
                && Verdicts.searchesBy(
                        facts,
                        units.indexedOnlyByMapper(
                                user,
                                ObjectName.of(
                                        ObjectKind.TABLE, table, facts.scope().keyspace()),
                                facts.accesses().stream()
                                        .flatMap(access -> access.table().indexes().stream())
                                        .toList()));
    }

    private boolean usesTableOf(StatementFacts facts, Predicate<Mapper> test) {
        return facts.accesses().stream()
                .anyMatch(access -> units.isDefinedByMapper(access.table().definedAt(), test));
    }

    /**
     * Whether the query only names columns that an entity may have left out. A name that is close to a listed one has a
     * "did you mean" as its help, and is still reported.
     */
    private boolean namesUnlistedColumn(StatementFacts facts) {
        return facts.refusals().stream()
                .allMatch(refusal -> refusal.kind() == RefusalKind.UNKNOWN_COLUMN
                        && refusal.help() == null
                        && refusal.labels().stream()
                                .anyMatch(label -> units.isDefinedByMapper(
                                        label.location(), mapper -> !mapper.listsAllColumns())));
    }
}
