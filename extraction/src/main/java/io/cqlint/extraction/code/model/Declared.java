package io.cqlint.extraction.code.model;

import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What types, fields, methods and parameters have in common. */
public interface Declared {
    /** Its name where it is declared. */
    Node nameNode();

    /** Such words as {@code static}, {@code transient}, {@code suspend} and {@code interface}. */
    Set<String> modifiers();

    List<Annotation> annotations();

    default String name() {
        return Syntax.simpleName(nameNode());
    }

    default @Nullable Annotation annotation(String simpleName) {
        for (Annotation annotation : annotations()) {
            if (annotation.name().equals(simpleName)) {
                return annotation;
            }
        }
        return null;
    }
}
