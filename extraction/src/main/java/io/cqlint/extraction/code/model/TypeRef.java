package io.cqlint.extraction.code.model;

import io.cqlint.extraction.code.syntax.Node;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A type as a declaration spells it, without what makes it a pointer, a reference, a wildcard or nullable. An array or a
 * slice is {@link #ARRAY} with one argument, and Go's map is {@code map} with two.
 *
 * @param qualified with any package or module that is written before it
 * @param node where the whole declared type stands, which tells the file whose imports apply
 */
public record TypeRef(String qualified, List<TypeRef> arguments, Node node) {
    public static final String ARRAY = "[]";

    public static TypeRef of(Node written) {
        return new TypeText(written).read();
    }

    public String name() {
        return qualified.substring(Math.max(qualified.lastIndexOf('.'), qualified.lastIndexOf(':')) + 1);
    }

    @Override
    public String toString() {
        return arguments.isEmpty()
                ? qualified
                : arguments.stream().map(TypeRef::toString).collect(Collectors.joining(", ", qualified + "<", ">"));
    }
}
