package io.cqlint.grammar.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type as written. Analysis decides what its names mean. */
public sealed interface TypeSyntax {
    Span span();

    /** A native type, a user type or a hole. */
    record NamedType(QualifiedName name) implements TypeSyntax {
        @Override
        public Span span() {
            return name.span();
        }
    }

    /** {@code list}, {@code set}, {@code map}, {@code tuple} or {@code frozen}, with the right number of arguments. */
    record GenericType(String name, List<TypeSyntax> arguments, Span span) implements TypeSyntax {}

    /** {@code dimension} is null when it is a hole. */
    record VectorSyntax(TypeSyntax element, @Nullable String dimension, Span span) implements TypeSyntax {}

    /** A Java class name in a string. */
    record ClassType(String className, Span span) implements TypeSyntax {}
}
