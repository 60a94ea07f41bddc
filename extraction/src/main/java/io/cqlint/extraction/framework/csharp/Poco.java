package io.cqlint.extraction.framework.csharp;

import io.cqlint.analysis.mapping.Entity;
import io.cqlint.analysis.mapping.Property;
import io.cqlint.analysis.source.Location;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.extraction.framework.mapper.MappedQuery;
import io.cqlint.extraction.framework.mapper.MappedQuery.Clause;
import io.cqlint.extraction.framework.mapper.MappedQuery.Verb;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A mapped class.
 *
 * @param indexes what asks for an index, by its column
 * @param counters the properties that are mapped as counters
 * @param allowsFiltering LINQ adds ALLOW FILTERING to each of its SELECTs
 */
record Poco(Entity entity, Map<String, Node> indexes, Set<String> counters, boolean allowsFiltering) {
    /** An INSERT of every column. A table needs no value for those that cannot be seen. */
    MappedQuery insert(Location anchor) {
        List<Property> listed = entity.properties().stream()
                .filter(property -> property.isKnown() || property.isKey())
                .toList();
        MappedQuery query = new MappedQuery(Verb.INSERT, entity, anchor).addEach(Clause.COLUMNS, "%", listed);
        boolean whole =
                entity.canDefine() || listed.size() == entity.properties().size();
        return whole && !listed.isEmpty() ? query : query.add(Clause.COLUMNS, Text.hole(anchor, Text.Form.HOLE));
    }
}
