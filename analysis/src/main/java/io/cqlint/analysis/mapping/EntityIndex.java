package io.cqlint.analysis.mapping;

import io.cqlint.analysis.source.Generated;

/**
 * Marks the CREATE INDEX that an entity asks for. It counts only if the entity defines its table.
 *
 * @param creatable false if the mapper creates no index, even where it creates the table
 */
public record EntityIndex(Entity entity, boolean creatable) implements Generated {
    @Override
    public boolean onlyDescribes() {
        return !creatable || entity.onlyDescribes();
    }
}
