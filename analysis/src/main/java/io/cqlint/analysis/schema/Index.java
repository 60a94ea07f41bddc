package io.cqlint.analysis.schema;

import io.cqlint.analysis.source.Location;
import io.cqlint.grammar.tree.Definition.IndexedPart;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * @param column the indexed column; null for a custom index that names none
 * @param className as written after USING; empty for a legacy index
 */
public record Index(
        String name,
        Kind kind,
        @Nullable String column,
        IndexedPart part,
        Map<String, String> options,
        String className,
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
