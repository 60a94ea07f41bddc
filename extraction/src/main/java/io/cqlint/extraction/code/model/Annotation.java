package io.cqlint.extraction.code.model;

import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An annotation, an attribute or a decorator. The tag of a Go field is one named {@code tag}, with its literal as the argument.
 *
 * @param positional the arguments without a name
 */
public record Annotation(String name, Node node, List<Node> positional, Map<String, Node> named) {

    /** @param node one with the role of an annotation, or the call inside it */
    public static Annotation of(Node node) {
        Node inner = Syntax.last(node);
        Node call = !node.is(Kind.CALL) && inner != null && inner.is(Kind.CALL) ? inner : node;
        List<Node> positional = new ArrayList<>();
        Map<String, Node> named = new LinkedHashMap<>();
        for (Node argument : Syntax.arguments(call)) {
            Node value = argument.is(Kind.PAIR) ? Syntax.value(argument) : null;
            if (value == null) {
                positional.add(argument);
            } else {
                named.put(Syntax.name(argument), value);
            }
        }
        return new Annotation(Syntax.simpleName(node), node, positional, named);
    }

    /** The argument of a name. {@code value} is also the first one without a name. */
    public @Nullable Node argument(String key) {
        return named.getOrDefault(key, key.equals("value") && !positional.isEmpty() ? positional.get(0) : null);
    }
}
