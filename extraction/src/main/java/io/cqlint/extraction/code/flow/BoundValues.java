package io.cqlint.extraction.code.flow;

import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Text;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Tells the values that a call binds from the statement that it runs. A stored query reads like a statement, and is data. */
final class BoundValues {
    private static final Pattern MARKER = Pattern.compile("\\?|%s|%\\(|[\\s(,=]:\\w");
    private static final Pattern RUNS_SEVERAL = Pattern.compile("(?i).*(?:batch|all|queries|statements).*");
    private static final Pattern PREPARED = Pattern.compile("(?i)ps|\\w*(?:prepared|statement|stmt)\\w*");

    private final Function<Node, Text> textOf;
    private final Predicate<Text> startsStatement;

    BoundValues(Function<Node, Text> textOf, Predicate<Text> startsStatement) {
        this.textOf = textOf;
        this.startsStatement = startsStatement;
    }

    /** Whether an expression is a bound value of the call that it is given to, alone or in a list or a record. */
    boolean include(Node value) {
        Node argument = value;
        while (isHolder(argument.parent())) {
            argument = argument.parent();
        }
        Node call = argument.parent();
        return call.is(Kind.CALL) && Callees.executes(call) && (bindsOnly(call) || followsStatement(argument, call));
    }

    private static boolean isHolder(Node node) {
        return node.is(Kind.LIST) || node.is(Kind.RECORD) || node.is(Kind.PAIR);
    }

    /** The receiver decides, since gocql's {@code Session.Bind} and JavaScript's {@code execute.bind} take a statement. */
    private static boolean bindsOnly(Node call) {
        Node receiver = Syntax.receiver(call);
        return receiver != null
                && Syntax.name(call).equalsIgnoreCase("bind")
                && (receiver.is(Kind.CALL)
                        ? Callees.executes(receiver)
                        : PREPARED.matcher(Syntax.receiverName(call)).matches());
    }

    private boolean followsStatement(Node argument, Node call) {
        List<Node> arguments = Syntax.arguments(call);
        int position = arguments.indexOf(argument);
        return position > 0
                && !RUNS_SEVERAL.matcher(Syntax.name(call)).matches()
                && arguments.subList(0, position).stream()
                        .map(textOf)
                        .anyMatch(text -> startsStatement.test(text)
                                && MARKER.matcher(text.string()).find());
    }
}
