package io.cqlint.workspace.extraction.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a function's or a class's declaration. */
public final class Declarations {
    private Declarations() {}

    /** The names of a function's parameters, in order and without its receiver. */
    public static List<Node> parameters(Node function) {
        List<Node> names = new ArrayList<>();
        for (Node child : function.children()) {
            if (child.is(Kind.PARAMETERS) && !child.field.equals("receiver") && !child.field.equals("result")) {
                for (Node parameter : child.children()) {
                    addNames(parameter, names);
                }
            } else if (child.field.startsWith("parameter")) {
                names.add(child);
            }
        }
        return names;
    }

    private static void addNames(Node parameter, List<Node> names) {
        if (parameter.field.equals("value") || parameter.field.equals("right") || parameter.field.equals("type")) {
            return;
        }
        if (parameter.is(Kind.NAME)) {
            names.add(parameter);
            return;
        }
        for (Node child : parameter.children()) {
            if (child.is(Kind.NAME) || child.is(Kind.DECLARE) || child.is(Kind.PATTERN)) {
                addNames(child, names);
            }
        }
    }

    /** The argument that a call gives for a parameter of the function it calls. */
    public static @Nullable Node argumentFor(Node call, List<Node> parameters, int index) {
        List<Node> arguments = Parts.arguments(call);
        for (Node argument : arguments) {
            if (argument.is(Kind.PAIR)
                    && Parts.name(argument).equals(parameters.get(index).text())) {
                return Parts.value(argument);
            }
        }
        return index < arguments.size() && !arguments.get(index).is(Kind.PAIR) ? arguments.get(index) : null;
    }

    /** The expression that a function yields, if it has only one way out. */
    public static @Nullable Node result(Node function) {
        Node body = Parts.last(function);
        List<Integer> returns = function.file().offsetsOf("return", function.start(), function.end());
        if (body == null || returns.size() > 1) {
            return null;
        }
        Node end = body.is(Kind.BLOCK) ? Parts.last(body) : body;
        if (end != null && end.is(Kind.RETURN)) {
            return Parts.first(end);
        }
        boolean yields = body.is(Kind.BLOCK)
                ? function.language().blocksYield()
                : body.field.equals("body")
                        || body.field.equals("value")
                        || function.language() == Language.KOTLIN
                        || body.is(Kind.STRING)
                        || body.is(Kind.CONCAT);
        return yields && returns.isEmpty() ? end : null;
    }

    /** The simple names of what a class extends or implements. */
    public static List<String> supertypes(Node type) {
        List<String> names = new ArrayList<>();
        for (Node child : type.children()) {
            switch (child.type) {
                case "superclass",
                        "super_interfaces",
                        "extends_interfaces",
                        "base_list",
                        "class_heritage",
                        "extends_clause",
                        "delegation_specifier" -> addTypes(child, names);
                default -> {
                    if (Parts.isArgument(child)) {
                        names.add(Parts.name(child));
                    }
                }
            }
        }
        return names;
    }

    private static void addTypes(Node clause, List<String> names) {
        for (Node child : clause.children()) {
            if (child.type.equals("type_list")
                    || child.type.equals("extends_clause")
                    || child.type.equals("compound_type")) {
                addTypes(child, names);
            } else if (!Parts.isArgument(child)) {
                names.add(Parts.name(child));
            }
        }
    }
}
