package io.cqlint.analysis.schema;

import io.cqlint.analysis.source.Location;
import io.cqlint.grammar.tree.Definition.IndexedPart;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** @param column the indexed column; null for a custom index that names none */
public record Index(
        String name,
        Kind kind,
        @Nullable String column,
        IndexedPart part,
        Map<String, String> options,
        Location definedAt) {
    public enum Kind {
        LEGACY,
        SAI,
        SASI,
        /** A class that cqlint does not know, and which may serve anything. */
        CUSTOM
    }

    public boolean isOn(Column other) {
        return other.name().equals(column);
    }
}
