package io.cqlint.extraction.code.trace;

import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where code may hold one of several objects, a condition may pick the code that suits each. So only what runs whichever
 * was chosen says anything about one of them.
 */
public final class Guards {
    private static final Pattern ERROR_CHECK = Pattern.compile("\\berr [!=]= nil");

    private static final Pattern PRESENCE = Pattern.compile("[(!\\s]*+(?:not |null [!=]= )?(\\w++)"
            + "(?:\\.(?:get(?!Column|Bool)\\w++|[iI]sNull|isExhausted|hasNext)\\([^()]*+\\))?"
            + "(?: ?[!=]==? ?(?:null|nil|undefined)| is (?:not )?(?:None|null))?[)\\s]*+");

    private Guards() {}

    /** Whether a condition after the choice decides if a name is read. A test of the object itself, as for null, does not count. */
    static boolean decide(Node read, Node choice) {
        String name = Syntax.name(read);
        for (Node node = read;
                !node.isRoot() && !node.parent().equals(choice) && !node.contains(choice);
                node = node.parent()) {
            Node parent = node.parent();
            if (parent.is(Kind.BRANCH) && !node.language().isCondition(node) && !isNeutral(parent, name)) {
                return true;
            }
            if (parent.is(Kind.BLOCK) && leavesBefore(node, choice, name)) {
                return true;
            }
        }
        return false;
    }

    private static boolean leavesBefore(Node statement, Node choice, String name) {
        for (Node earlier : statement.parent().children()) {
            if (earlier.start() >= statement.start()) {
                break;
            }
            boolean afterChoice = choice.is(Kind.FUNCTION) || earlier.start() >= choice.end();
            Node branch = earlier.children().size() == 1 ? earlier.children().get(0) : earlier;
            if (afterChoice && leaves(earlier) && !(branch.is(Kind.BRANCH) && isNeutral(branch, name))) {
                return true;
            }
        }
        return false;
    }

    /** Whether some way through a piece of code skips what follows it. */
    public static boolean leaves(Node code) {
        return Stream.of("return", "continue", "break")
                .anyMatch(word ->
                        !code.file().offsetsOf(word, code.start(), code.end()).isEmpty());
    }

    private static boolean isNeutral(Node branch, String name) {
        Node condition = branch.child("condition");
        for (Node child : branch.children()) {
            condition = condition == null && child.language().isCondition(child) ? child : condition;
        }
        return condition != null
                && (ERROR_CHECK.matcher(condition.text()).matches() || testsPresence(condition.text(), name));
    }

    /** Whether a condition only asks if an object, or what one of its getters gives, is there. */
    private static boolean testsPresence(String condition, String name) {
        Matcher test = PRESENCE.matcher(condition);
        return test.matches() && test.group(1).equals(name);
    }

    /** The innermost arm of a branch that a node is in, inside an outer node; or else that outer node. */
    public static Node armOf(Node node, Node outer) {
        for (Node inner = node; !inner.isRoot() && !inner.contains(outer); inner = inner.parent()) {
            Node parent = inner.parent();
            if (parent.is(Kind.BRANCH) && !inner.language().isCondition(inner)) {
                return inner;
            }
        }
        return outer;
    }

    /** The innermost loop whose body holds a node, within its function; or null. */
    public static @Nullable Node loopAround(Node node) {
        for (Node inner = node; !inner.isRoot() && !inner.is(Kind.FUNCTION); inner = inner.parent()) {
            if (inner.parent().is(Kind.LOOP)
                    && (inner.is(Kind.BLOCK) || inner.field().equals("body"))) {
                return inner.parent();
            }
        }
        return null;
    }
}
