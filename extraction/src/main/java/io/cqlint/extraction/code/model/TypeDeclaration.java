package io.cqlint.extraction.code.model;

import io.cqlint.extraction.code.syntax.Node;
import java.util.List;
import java.util.Set;

/**
 * A class, an interface, a record, an enum or a struct, with the members that its own file declares.
 *
 * @param node the whole declaration
 */
public record TypeDeclaration(
        Node nameNode,
        Node node,
        List<String> typeParameters,
        List<TypeRef> supertypes,
        List<Field> fields,
        List<Method> methods,
        Set<String> modifiers,
        List<Annotation> annotations)
        implements Declared {}
