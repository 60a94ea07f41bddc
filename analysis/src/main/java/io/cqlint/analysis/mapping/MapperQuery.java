package io.cqlint.analysis.mapping;

import io.cqlint.analysis.source.Generated;
import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import org.jspecify.annotations.Nullable;

/**
 * Marks a query that a mapper writes.
 *
 * @param anchor the name of the method or call. Findings are located here, unless some part of the code stands for the
 *     faulty words
 * @param entity null if the query may be on a table other than an entity's own
 */
public record MapperQuery(
        Mapper mapper, Location anchor, @Nullable Entity entity) implements Generated {
    /** Whether the query only repeats a fault of its entity, which is reported once, at the property. */
    public boolean repeatsEntity(Refusal refusal, Script script) {
        String column = refusal.nameIn(script);
        return refusal.kind() == RefusalKind.UNKNOWN_COLUMN
                && entity != null
                && script.locate(refusal.span()).equals(anchor)
                && entity.properties().stream()
                        .anyMatch(property -> property.column().equals(column));
    }
}
