package io.cqlint.extraction.code.value;

import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A place where a variable gets its value or is added to.
 *
 * @param values what is assigned or appended; empty if no expression spells it
 */
public record Write(Node target, Node statement, Effect effect, List<Node> values) {
    public enum Effect {
        DECLARE,
        ASSIGN,
        APPEND,
        /** The values are calls such as {@code append(x)}. */
        APPEND_CALLS,
        /** Changes it in a way that is not followed. */
        ALTER
    }

    private static final Set<String> MUTATORS = Set.of(
            "insert",
            "Insert",
            "insert_str",
            "setLength",
            "deleteCharAt",
            "setCharAt",
            "Remove",
            "Clear",
            "clear",
            "Reset",
            "Truncate",
            "truncate",
            "pop",
            "add",
            "Add",
            "addAll",
            "extend",
            "unshift",
            "splice");

    /** The write whose target a name or a member is, or null if it is only read. */
    public static @Nullable Write at(Node target) {
        Node parent = target.parent();
        if (parent.is(Kind.FUNCTION) && target.equals(Syntax.declaredName(parent))) {
            return new Write(target, parent, Effect.DECLARE, List.of(parent));
        }
        if (Syntax.isAssignment(parent) && target.equals(Syntax.target(parent))) {
            return assignment(target, parent);
        }
        if (isCounted(target)) {
            return new Write(target, target, Effect.ASSIGN, List.of());
        }
        if (Syntax.isBinder(target)) {
            boolean reassigns = parent.parent().is(Kind.ASSIGN);
            return new Write(target, target, reassigns ? Effect.ASSIGN : Effect.DECLARE, List.of());
        }
        return mutation(target);
    }

    /** The write that an appending call makes, if its builder is a variable. */
    public static @Nullable Write through(Node call) {
        Node builder = call;
        if (StringCalls.printsTo(call) && !Syntax.arguments(call).isEmpty()) {
            Node first = Syntax.arguments(call).get(0);
            builder = first.is(Kind.CAST) ? Syntax.value(first) : first;
        }
        while (builder != null && builder.is(Kind.CALL) && StringCalls.appends(Syntax.name(builder))) {
            builder = Syntax.receiver(builder);
        }
        return builder != null && (builder.is(Kind.NAME) || builder.is(Kind.MEMBER)) ? mutation(builder) : null;
    }

    /** Whether a reference is there only to be written to, as both are in {@code q = q + x}. */
    public static boolean isOnlyWritten(Node reference) {
        Write write = at(reference);
        if (write != null) {
            Node user = write.statement().parent();
            return write.effect() != Effect.APPEND_CALLS
                    || user.is(Kind.STATEMENT)
                    || (user.is(Kind.BLOCK) && !write.statement().equals(Syntax.last(user)))
                    || Syntax.isAssignment(user);
        }
        Node whole = reference;
        while (whole.parent().is(Kind.CONCAT) && whole.equals(Syntax.first(whole.parent()))) {
            whole = whole.parent();
        }
        Node target = whole.is(Kind.CONCAT) && whole.parent().is(Kind.ASSIGN) ? Syntax.target(whole.parent()) : null;
        return target != null && target.text().equals(reference.text());
    }

    private static boolean isCounted(Node target) {
        String text = target.file().text();
        return text.startsWith("++", target.end())
                || text.startsWith("--", target.end())
                || text.startsWith("++", target.start() - 2)
                || text.startsWith("--", target.start() - 2);
    }

    private static Write assignment(Node target, Node statement) {
        Node value = Syntax.value(statement);
        List<Node> values = value == null ? List.of() : List.of(value);
        if (statement.is(Kind.ASSIGN) && value != null && value.is(Kind.CONCAT)) {
            List<Node> operands = Syntax.operands(value);
            if (operands.get(0).text().equals(target.text())) {
                return new Write(target, statement, Effect.APPEND, operands.subList(1, operands.size()));
            }
        }
        return new Write(
                target,
                statement,
                statement.is(Kind.DECLARE) ? Effect.DECLARE : statement.is(Kind.APPEND) ? Effect.APPEND : Effect.ASSIGN,
                values);
    }

    private static @Nullable Write mutation(Node target) {
        List<Node> calls = new ArrayList<>();
        Node call = Syntax.appliedTo(target);
        if (call != null && call.is(Kind.CALL) && MUTATORS.contains(Syntax.name(call))) {
            return new Write(target, call, Effect.ALTER, List.of());
        }
        for (; call != null && StringCalls.appends(Syntax.name(call)); call = Syntax.appliedTo(call)) {
            calls.add(call);
        }
        Node argument = target.parent().is(Kind.CAST) ? target.parent() : target;
        Node printer = argument.parent();
        if (printer.is(Kind.CALL)
                && StringCalls.printsTo(printer)
                && Syntax.arguments(printer).indexOf(argument) == 0) {
            calls.add(printer);
        }
        return calls.isEmpty() ? null : new Write(target, calls.get(calls.size() - 1), Effect.APPEND_CALLS, calls);
    }

    public boolean replaces() {
        return effect == Effect.DECLARE || effect == Effect.ASSIGN;
    }

    /** From where on it has had its effect. A function can be called from above its declaration. */
    int end() {
        return statement.is(Kind.FUNCTION) ? 0 : statement.end();
    }

    /** The function that it runs in, or else the file. */
    public Node routine() {
        return statement.enclosing(Kind.FUNCTION);
    }

    boolean readsTarget() {
        return !target.file()
                .offsetsOf(Syntax.name(target), target.end(), statement.end())
                .isEmpty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Write that && target.equals(that.target);
    }

    @Override
    public int hashCode() {
        return target.hashCode();
    }
}
