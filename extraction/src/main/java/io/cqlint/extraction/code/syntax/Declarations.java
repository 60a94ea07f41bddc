package io.cqlint.extraction.code.syntax;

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
            if (child.is(Kind.PARAMETERS)
                    && !child.field().equals("receiver")
                    && !child.field().equals("result")) {
                for (Node parameter : child.children()) {
                    addNames(parameter, names);
                }
            } else if (child.field().startsWith("parameter")) {
                names.add(child);
            }
        }
        return names;
    }

    private static void addNames(Node parameter, List<Node> names) {
        if (parameter.field().equals("value")
                || parameter.field().equals("right")
                || parameter.field().equals("type")) {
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
        List<Node> arguments = Syntax.arguments(call);
        for (Node argument : arguments) {
            if (argument.is(Kind.PAIR)
                    && Syntax.name(argument).equals(parameters.get(index).text())) {
                return Syntax.value(argument);
            }
        }
        int position = takesReceiver(call, parameters.get(0)) ? index - 1 : index;
        if (position < 0) {
            return Syntax.receiver(call);
        }
        return position < arguments.size() && !arguments.get(position).is(Kind.PAIR) ? arguments.get(position) : null;
    }

    /** Whether a function is one of C#'s extension methods, whose first parameter is the object that it is called on. */
    public static boolean isExtension(Node function) {
        List<Node> parameters = parameters(function);
        return !parameters.isEmpty() && isExtended(parameters.get(0));
    }

    private static boolean isExtended(Node parameter) {
        return parameter.file().text().startsWith("this ", parameter.parent().start());
    }

    /** An extension method can also be called through its class, like any static one. */
    private static boolean takesReceiver(Node call, Node firstParameter) {
        return isExtended(firstParameter)
                && Syntax.receiver(call) != null
                && !Syntax.receiverName(call).equals(Syntax.name(firstParameter.enclosing(Kind.CLASS)));
    }

    /** The expression that a function yields, if it has only one way out. */
    public static @Nullable Node result(Node function) {
        Node body = Syntax.last(function);
        List<Integer> returns = function.file().offsetsOf("return", function.start(), function.end());
        if (body == null || returns.size() > 1) {
            return null;
        }
        Node end = body.is(Kind.BLOCK) ? Syntax.last(body) : body;
        if (end != null && end.is(Kind.RETURN)) {
            return Syntax.first(end);
        }
        boolean yields = body.is(Kind.BLOCK)
                ? function.language().has(Trait.BLOCKS_YIELD)
                : body.field().equals("body")
                        || body.field().equals("value")
                        || function.language().has(Trait.EXPRESSION_BODIES)
                        || body.is(Kind.STRING)
                        || body.is(Kind.CONCAT);
        return yields && returns.isEmpty() ? end : null;
    }

    /** What a class extends or implements, as it is written. */
    public static List<Node> supertypes(Node type) {
        List<Node> found = new ArrayList<>();
        for (Node child : type.children()) {
            if (child.has(Role.SUPERTYPES)) {
                addTypes(child, found);
            } else if (Syntax.isArgument(child) && !child.is(Kind.PAIR)) {
                found.add(child);
            }
        }
        return found;
    }

    private static void addTypes(Node clause, List<Node> found) {
        for (Node child : clause.children()) {
            if (child.has(Role.SUPERTYPES)) {
                addTypes(child, found);
            } else if (!Syntax.isArgument(child) && !child.field().equals("type_arguments")) {
                found.add(child);
            }
        }
    }
}
