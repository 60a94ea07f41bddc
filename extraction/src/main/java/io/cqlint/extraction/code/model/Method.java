package io.cqlint.extraction.code.model;

import io.cqlint.extraction.code.syntax.Node;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A method of a type.
 *
 * @param node the whole declaration
 * @param result null if no type is written
 */
public record Method(
        Node nameNode,
        Node node,
        @Nullable TypeRef result,
        List<Field> parameters,
        Set<String> modifiers,
        List<Annotation> annotations)
        implements Declared {}
