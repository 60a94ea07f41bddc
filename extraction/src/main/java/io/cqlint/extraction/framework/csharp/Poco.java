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
 * @param columns those of the members that are in sight
 * @param whole no member that is out of sight can be part of the key
 * @param allowsFiltering LINQ adds ALLOW FILTERING to each of its SELECTs
 */
record Poco(
        Entity entity,
        Map<String, Node> indexes,
        Set<String> counters,
        List<Property> columns,
        boolean whole,
        boolean allowsFiltering) {
    MappedQuery insert(Location anchor) {
        MappedQuery query = new MappedQuery(Verb.INSERT, entity, anchor).addEach(Clause.COLUMNS, "%", columns);
        return whole && !columns.isEmpty() ? query : query.add(Clause.COLUMNS, Text.hole(anchor, Text.Form.HOLE));
    }
}
