package io.cqlint.extraction.framework.driver;

import io.cqlint.analysis.call.DriverCall.Lookup;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.trace.Guards;
import io.cqlint.extraction.code.trace.Members;
import io.cqlint.extraction.code.trace.Operand;
import io.cqlint.extraction.code.trace.Operands;
import io.cqlint.extraction.code.value.Assumptions;
import io.cqlint.extraction.code.value.Budget;
import io.cqlint.extraction.code.value.Evaluator;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.extraction.code.value.Variable;
import io.cqlint.extraction.code.value.Write;
import io.cqlint.extraction.framework.FileCode;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the traces of one file's statements share: look-ups in the code, and what is known of the whole project. */
record CallContext(
        FileCode code,
        Members members,
        Operands operands,
        Map<String, Boolean> answers,
        Map<String, String> qualifiedNames) {
    CallContext(FileCode code) {
        this(
                code,
                new Members(code.modules(), code.names()),
                new Operands(code.names()),
                new HashMap<>(),
                new HashMap<>());
    }

    /** Whether the file of a node has a piece of text. */
    boolean fileHas(Node node, String text) {
        return answers.computeIfAbsent(
                node.file().path() + " " + text, unused -> node.file().text().contains(text));
    }

    /** Whether any file of the language has one of the words. */
    boolean projectMentions(String... words) {
        return Stream.of(words)
                .anyMatch(word -> !code.modules().mentioning(word).isEmpty());
    }

    /** Whether a call's receiver is called or declared a session, and is not of one of the project's own classes. */
    boolean isOnSession(Node call) {
        Node receiver = Syntax.receiver(call);
        if (receiver == null || members.classOf(receiver) != null) {
            return false;
        }
        TypeRef type = members.declaredType(receiver);
        return (type != null && type.name().matches("I?(?:Cql|Dse|Caching)?Session"))
                || ((type == null || !type.arguments().isEmpty())
                        && Syntax.name(receiver).toLowerCase(Locale.ROOT).contains("session"));
    }

    /** Whether an expression that holds a statement is a string, and no builder. */
    boolean isString(Operand operand) {
        Operand resolved = operands.resolve(operand);
        TypeRef type = members.declaredType(operand.node());
        return (type != null && type.name().equalsIgnoreCase("String"))
                || (resolved != null
                        && new Evaluator(code.names(), new Budget())
                                        .text(resolved.node(), Assumptions.NONE)
                                        .string()
                                        .length()
                                > 1);
    }

    /** The name or the position that an expression gives, if it is certain. */
    @Nullable
    Lookup keyOf(Operand operand) {
        Integer counted = countedValue(operand.node());
        if (counted != null) {
            return new Lookup(null, counted);
        }
        Operand resolved = operands.resolve(operand);
        Node node = resolved == null ? null : code.names().literalOf(resolved.node());
        if (node == null) {
            return null;
        }
        if (node.is(Kind.NUMBER)) {
            return node.text().matches("\\d{1,6}") ? new Lookup(null, Integer.parseInt(node.text())) : null;
        }
        Text text = new Evaluator(code.names(), new Budget()).text(node, Assumptions.NONE);
        return text.isKnown() && !text.isOpen() && text.string().matches("\"?[a-zA-Z_]\\w*+\"?")
                ? new Lookup(text.string(), 0)
                : null;
    }

    /** The value of {@code i++} or {@code i}, where {@code i} starts at a number and nothing before it is in a branch or a loop. */
    private @Nullable Integer countedValue(Node expression) {
        Node name = expression.text().matches("\\w++\\+\\+") ? Syntax.first(expression) : expression;
        Variable variable = name != null && name.is(Kind.NAME) ? code.names().find(name) : null;
        if (variable == null
                || !variable.isLocal()
                || variable.parameter() != null
                || variable.writes().size() < 2) {
            return null;
        }
        Write first = variable.writes().get(0);
        Node block = first.statement().enclosing(Kind.BLOCK);
        if (first.values().isEmpty()
                || !first.values().get(0).text().matches("\\d{1,6}")
                || !isStraight(first.statement(), block)
                || Guards.loopAround(expression) != null) {
            return null;
        }
        int value = Integer.parseInt(first.values().get(0).text());
        for (Write write : variable.writes().subList(1, variable.writes().size())) {
            if (write.target().start() < expression.start()) {
                if (!write.target().parent().text().endsWith("++") || !isStraight(write.target(), block)) {
                    return null;
                }
                value++;
            }
        }
        return value;
    }

    private static boolean isStraight(Node node, Node block) {
        for (Node outer = node; !outer.contains(block); outer = outer.parent()) {
            if (outer.is(Kind.BRANCH) || outer.is(Kind.LOOP) || outer.is(Kind.FUNCTION)) {
                return false;
            }
        }
        return true;
    }
}
