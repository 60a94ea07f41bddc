package io.cqlint.extraction.code.model;

import io.cqlint.extraction.code.syntax.Node;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A field, a property, a record's component or a method's parameter.
 *
 * @param type null if none is written
 * @param value its initial or default value
 */
public record Field(
        Node nameNode,
        @Nullable TypeRef type,
        Set<String> modifiers,
        List<Annotation> annotations,
        @Nullable Node value)
        implements Declared {}
