package io.cqlint.extraction.framework.driver;

import io.cqlint.analysis.source.Location;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.trace.Trail;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Picks the arguments and options out of a call. */
final class CallParts {
    private CallParts() {}

    static boolean isFirstArgument(Trail<Held> trail, Node call) {
        return Syntax.arguments(call).indexOf(trail.node()) == 0;
    }

    static List<Node> argumentsAfterFirst(Node call) {
        List<Node> arguments = Syntax.arguments(call);
        return arguments.subList(1, arguments.size());
    }

    /** The argument that a call gives by name, or else by position. */
    static @Nullable Node argument(Node call, String name, int position) {
        List<Node> arguments = Syntax.arguments(call);
        for (Node argument : arguments) {
            if (argument.is(Kind.PAIR) && Syntax.name(argument).equals(name)) {
                return Syntax.value(argument);
            }
        }
        return position < arguments.size() && !arguments.get(position).is(Kind.PAIR) ? arguments.get(position) : null;
    }

    /** A call in a chain, without the chain before it. */
    static Location nameOnwards(Node call) {
        Node callee = Objects.requireNonNull(Syntax.callee(call));
        return new Location(
                call.file().source(), callee.end() - Syntax.name(call).length(), call.end());
    }

    /** The value that a record has under a key. */
    static @Nullable Node option(Node options, String name) {
        for (Node entry : options.is(Kind.RECORD) ? options.children() : List.<Node>of()) {
            if (Syntax.name(entry).equals(name)) {
                return entry.is(Kind.PAIR) ? Syntax.value(entry) : entry;
            }
        }
        return null;
    }
}
