package io.cqlint.extraction.framework.spring;

import io.cqlint.analysis.mapping.Property;
import io.cqlint.analysis.source.Location;
import io.cqlint.extraction.framework.mapper.MappedQuery;
import java.util.List;

/** The statements that Spring Data sends for a whole entity, or for its id. */
final class EntityOperations {
    private EntityOperations() {}

    static MappedQuery insert(SpringEntity entity, Location at) {
        MappedQuery query = new MappedQuery(MappedQuery.Verb.INSERT, entity.entity(), at)
                .addEach(MappedQuery.Clause.COLUMNS, "%", entity.entity().properties());
        return entity.version() == null ? query : query.add(MappedQuery.Clause.IF, "NOT EXISTS", at);
    }

    static MappedQuery update(SpringEntity entity, Location at) {
        List<Property> values = entity.entity().properties().stream()
                .filter(property -> !property.isKey())
                .toList();
        MappedQuery query = byKey(MappedQuery.Verb.UPDATE, entity, at).addEach(MappedQuery.Clause.SET, "% = ?", values);
        Property version = entity.version();
        return version == null ? query : query.addEach(MappedQuery.Clause.IF, "% = ?", List.of(version));
    }

    static MappedQuery byKey(MappedQuery.Verb verb, SpringEntity entity, Location at) {
        List<Property> key = entity.entity().key();
        MappedQuery query = new MappedQuery(verb, entity.entity(), at)
                .addEach(MappedQuery.Clause.WHERE, "% = ?", key.isEmpty() ? List.of(Property.unseen(at)) : key);
        return verb == MappedQuery.Verb.SELECT ? query.add(MappedQuery.Clause.LIMIT, "1", at) : query;
    }

    static MappedQuery count(SpringEntity entity, Location at) {
        return new MappedQuery(MappedQuery.Verb.SELECT, entity.entity(), at)
                .add(MappedQuery.Clause.COLUMNS, "count(1)", at);
    }
}
