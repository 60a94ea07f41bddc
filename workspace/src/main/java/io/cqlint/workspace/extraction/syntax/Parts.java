package io.cqlint.workspace.extraction.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a node by their role. The grammars agree enough on order and field names for one reading of all. */
public final class Parts {
    static final String ARGUMENT = "argument";

    private Parts() {}

    private static @Nullable Node field(Node node, String name) {
        for (Node child : node.children()) {
            if (child.field.equals(name)) {
                return child;
            }
        }
        return null;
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
    private static String simpleName(Node node) {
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
        if (declaration.language() == Language.KOTLIN) {
            for (Node child : declaration.children()) {
                if (child.type.equals("type_identifier")
                        || (child.is(Kind.NAME) && declaration.type.equals("function_declaration"))) {
                    return child;
                }
            }
        }
        return field(declaration, declaration.type.equals("impl_item") ? "type" : "name");
    }

    public static @Nullable Node callee(Node call) {
        Node callee = call.type.equals("method_invocation") ? field(call, "name") : first(call);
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
        return callee != null && callee.is(Kind.MEMBER) ? receiver(callee) : field(node, "object");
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
        return node.field.startsWith(ARGUMENT)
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
        return call.type.equals("annotation")
                || call.type.equals("attribute")
                || call.parent().type.equals("annotation")
                || call.parent().type.equals("decorator");
    }

    /** Whether a name stands in an import or export list, which does nothing with its value. */
    public static boolean isImport(Node reference) {
        for (Node node = reference.parent(); !node.isRoot() && !node.is(Kind.BLOCK); node = node.parent()) {
            if (node.type.startsWith("import")
                    || node.type.equals("use_declaration")
                    || node.type.equals("export_clause")) {
                return true;
            }
            if (node.is(Kind.ASSIGN) && node.text().startsWith("module.exports")) {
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
            if (assignable && !child.field.equals("type")) {
                return child;
            }
        }
        return null;
    }

    /** What a declaration, an assignment, a pair, a cast or an interpolation yields. */
    public static @Nullable Node value(Node node) {
        if (node.is(Kind.INTERPOLATION)) {
            return node.language() == Language.C_SHARP && node.children().size() > 1
                    ? node.children().get(1)
                    : first(node);
        }
        if (node.is(Kind.CAST) || node.is(Kind.PAIR)) {
            return node.type.equals("as_expression") || node.type.equals("satisfies_expression")
                    ? first(node)
                    : last(node);
        }
        Node last = last(node);
        if (last != null && (last.field.equals("value") || last.field.equals("right") || last.type.equals("getter"))) {
            return last;
        }
        boolean delegated = node.language() == Language.KOTLIN && last != null && last.is(Kind.CALL);
        return delegated ? last : field(node, "value");
    }

    /** Whether a child of a branch decides it, and so is not its value. */
    public static boolean isCondition(Node child) {
        Node branch = child.parent();
        if (branch.language() == Language.PYTHON && branch.type.equals("conditional_expression")) {
            return branch.children().indexOf(child) == 1;
        }
        boolean leads = child.equals(first(branch))
                && branch.children().size() > 1
                && !child.type.equals("when_entry")
                && (branch.type.startsWith("if_")
                        || branch.type.startsWith("when_")
                        || branch.type.startsWith("match_e"));
        return leads || child.field.equals("condition") || child.field.equals("pattern");
    }

    /** Whether a name is bound by a loop, a pattern or a handler, to a value that no expression spells. */
    public static boolean isBinder(Node name) {
        Node parent = name.parent();
        return switch (parent.kind()) {
            case PATTERN ->
                !parent.parent().is(Kind.RETURN)
                        && !parent.field.equals("right")
                        && !parent.field.equals("value")
                        && !name.field.equals("right");
            case LOOP ->
                name.field.equals("name")
                        || name.field.equals("left")
                        || name.field.equals("pattern")
                        || (name.language() == Language.KOTLIN && name.equals(first(parent)));
            case BRANCH -> name.field.equals("pattern") || name.field.equals("parameter");
            default -> false;
        };
    }
}
