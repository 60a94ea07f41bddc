package io.cqlint.extraction.framework.cqlengine;

import org.jspecify.annotations.Nullable;

/** The library that a model belongs to. They share the shape of their query sets. */
enum ModelLibrary {
    CQLENGINE,
    DJANGO,
    /** A successor of cqlengine whose models are Pydantic's. */
    COODIE;

    /** Null unless a library's class of this name is the root of its models. */
    static @Nullable ModelLibrary ofRoot(String base) {
        return switch (base) {
            case "Model" -> CQLENGINE;
            case "DjangoCassandraModel" -> DJANGO;
            case "Document", "CounterDocument", "MaterializedView" -> COODIE;
            default -> null;
        };
    }
}
