package io.cqlint.analysis.mapping;

import io.cqlint.analysis.source.Generated;

/** Marks the CREATE INDEX that an entity asks for. It counts only if the entity defines its table. */
public record EntityIndex(Entity entity) implements Generated {}
