package io.cqlint.grammar.parser;

import io.cqlint.grammar.parser.CqlParser.TypeContext;
import io.cqlint.grammar.tree.Construct;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.TypeSyntax;
import io.cqlint.grammar.tree.TypeSyntax.ClassType;
import io.cqlint.grammar.tree.TypeSyntax.GenericType;
import io.cqlint.grammar.tree.TypeSyntax.NamedType;
import io.cqlint.grammar.tree.TypeSyntax.VectorSyntax;
import java.util.ArrayList;
import java.util.List;

/** Builds types, and checks that each generic one has the arguments it takes. */
final class TypeBuilder {
    private TypeBuilder() {}

    static TypeSyntax type(TypeContext node, Nodes nodes) {
        Span span = Nodes.span(node);
        if (node.className != null) {
            return new ClassType(nodes.content(node.className), span);
        }
        if (node.named != null && node.arguments.isEmpty()) {
            return new NamedType(nodes.name(node.named));
        }
        List<TypeSyntax> arguments = types(node.arguments, nodes);
        String name = node.named == null || node.named.second == null ? node.start.getText() : "";
        if (name.equals("vector")) {
            return vector(node, arguments, nodes);
        }
        String usage = switch (name) {
            case "list", "set", "frozen" -> arguments.size() == 1 ? null : name + "<text>";
            case "map" -> arguments.size() == 2 ? null : "map<text, int>";
            case "tuple" -> null;
            default ->
                throw new SyntaxException(
                        span,
                        "this type takes no arguments",
                        "the types that do are list, set, map, tuple, vector and frozen");
        };
        if (usage != null || node.size != null) {
            throw new SyntaxException(
                    span,
                    "`" + name + "` has the wrong arguments",
                    usage == null ? null : "write it like `" + usage + "`");
        }
        return new GenericType(name, arguments, span);
    }

    static List<TypeSyntax> types(List<TypeContext> list, Nodes nodes) {
        List<TypeSyntax> types = new ArrayList<>(list.size());
        for (TypeContext node : list) {
            types.add(type(node, nodes));
        }
        return types;
    }

    private static TypeSyntax vector(TypeContext node, List<TypeSyntax> arguments, Nodes nodes) {
        Span span = Nodes.span(node);
        nodes.note(Construct.VECTOR_TYPE, span);
        if (arguments.size() == 1 && node.size != null) {
            return new VectorSyntax(arguments.get(0), Nodes.span(node.size).of(nodes.text), span);
        }
        if (arguments.size() == 2
                && arguments.get(1) instanceof NamedType size
                && size.name().name().isHole()) {
            return new VectorSyntax(arguments.get(0), null, span);
        }
        throw new SyntaxException(span, "`vector` takes a type and a dimension", "write it like `vector<float, 384>`");
    }
}
