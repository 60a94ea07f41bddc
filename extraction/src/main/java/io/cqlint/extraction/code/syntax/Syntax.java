package io.cqlint.extraction.code.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a node by their role. The grammars agree enough on order and field names for one reading of all. */
public final class Syntax {
    static final String ARGUMENT = "argument";

    private Syntax() {}

    public static boolean isAssignment(Node node) {
        return node.is(Kind.DECLARE) || node.is(Kind.ASSIGN) || node.is(Kind.APPEND);
    }

    public static @Nullable Node first(Node node) {
        return node.children().isEmpty() ? null : node.children().get(0);
    }

    public static @Nullable Node last(Node node) {
        return node.children().isEmpty()
                ? null
                : node.children().get(node.children().size() - 1);
    }

    /** The simple name that a node refers to, calls or declares; empty if there is none. */
    public static String name(Node node) {
        Node named = switch (node.kind()) {
            case MEMBER -> last(node);
            case CALL -> callee(node);
            case PAIR -> first(node);
            case FUNCTION, CLASS -> declaredName(node);
            default -> node;
        };
        if (named == null || named.is(Kind.CALL)) {
            return "";
        }
        return named.is(Kind.MEMBER) ? name(named) : simpleName(named);
    }

    /** The last word before any type arguments. */
    public static String simpleName(Node node) {
        String text = node.file().text();
        int start = node.start();
        int end = start;
        for (int i = start; i < node.end() && "<[({\n".indexOf(text.charAt(i)) < 0; i++) {
            if (ParsedFile.isWordPart(text.charAt(i))) {
                start = i == end ? start : i;
                end = i + 1;
            }
        }
        return text.substring(start, end);
    }

    /** The node that names a function or a class where it is declared. */
    public static @Nullable Node declaredName(Node declaration) {
        return declaration.language().declaredName(declaration);
    }

    public static @Nullable Node callee(Node call) {
        Node callee = call.has(Role.NAMES_CALLEE) ? call.child("name") : first(call);
        return callee == null || isArgument(callee) ? null : callee;
    }

    /** What a member belongs to, or a method is called on. */
    public static @Nullable Node receiver(Node node) {
        if (node.is(Kind.MEMBER)) {
            return node.children().size() > 1 ? first(node) : null;
        }
        if (!node.is(Kind.CALL)) {
            return null;
        }
        Node callee = callee(node);
        return callee != null && callee.is(Kind.MEMBER) ? receiver(callee) : node.child("object");
    }

    /** The receiver's simple name, or empty. */
    public static String receiverName(Node node) {
        Node receiver = receiver(node);
        return receiver == null ? "" : name(receiver);
    }

    /** The call of which a name or a member is the callee, or else the node itself. */
    public static Node called(Node node) {
        return node.parent().is(Kind.CALL) && node.equals(callee(node.parent())) ? node.parent() : node;
    }

    /** The call or member that has a node as its receiver. */
    public static @Nullable Node appliedTo(Node receiver) {
        return receiver.equals(receiver(receiver.parent())) ? called(receiver.parent()) : null;
    }

    public static boolean isArgument(Node node) {
        return node.field().startsWith(ARGUMENT)
                || (node.is(Kind.FUNCTION) && node.parent().is(Kind.CALL) && !node.equals(first(node.parent())));
    }

    public static List<Node> arguments(Node call) {
        List<Node> arguments = new ArrayList<>();
        for (Node child : call.children()) {
            if (isArgument(child)) {
                arguments.add(child);
            }
        }
        return arguments;
    }

    public static boolean isAnnotation(Node call) {
        return call.has(Role.ANNOTATION) || (call.parent().has(Role.ANNOTATION) && !isArgument(call));
    }

    /** Whether a name stands in an import or export list, which does nothing with its value. */
    public static boolean isImport(Node reference) {
        for (Node node = reference.parent(); !node.isRoot() && !node.is(Kind.BLOCK); node = node.parent()) {
            if (node.has(Role.IMPORT)) {
                return true;
            }
            if (node.is(Kind.ASSIGN) && node.language().exportsList(node)) {
                return reference.parent().parent().equals(node);
            }
        }
        return false;
    }

    /** The operands of a chain of concatenations, found without recursion because a chain can be long. */
    public static List<Node> operands(Node concat) {
        List<Node> operands = new ArrayList<>();
        Deque<Node> pending = new ArrayDeque<>(List.of(concat));
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (node.is(Kind.CONCAT)) {
                for (int i = node.children().size() - 1; i >= 0; i--) {
                    pending.push(node.children().get(i));
                }
            } else {
                operands.add(node);
            }
        }
        return operands;
    }

    /** What a declaration or an assignment writes to. */
    public static @Nullable Node target(Node write) {
        for (Node child : write.children()) {
            boolean assignable =
                    child.is(Kind.NAME) || child.is(Kind.MEMBER) || child.is(Kind.PATTERN) || child.is(Kind.INDEX);
            if (assignable && !child.field().equals("type")) {
                return child;
            }
        }
        return null;
    }

    /** What a declaration, an assignment, a pair, a cast or an interpolation yields. */
    public static @Nullable Node value(Node node) {
        Node special = node.language().specialValue(node);
        if (special != null) {
            return special;
        }
        if (node.is(Kind.INTERPOLATION) || node.has(Role.VALUE_FIRST)) {
            return first(node);
        }
        Node last = last(node);
        boolean lastYields = node.is(Kind.CAST)
                || node.is(Kind.PAIR)
                || (last != null
                        && (last.field().equals("value") || last.field().equals("right")));
        return lastYields ? last : node.child("value");
    }

    /** Whether a name is bound by a loop, a pattern or a handler, to a value that no expression spells. */
    public static boolean isBinder(Node name) {
        Node parent = name.parent();
        return switch (parent.kind()) {
            case PATTERN ->
                !parent.parent().is(Kind.RETURN)
                        && !parent.field().equals("right")
                        && !parent.field().equals("value")
                        && !name.field().equals("right");
            case LOOP -> name.language().isLoopVariable(name);
            case BRANCH -> name.field().equals("pattern") || name.field().equals("parameter");
            default -> false;
        };
    }
}
