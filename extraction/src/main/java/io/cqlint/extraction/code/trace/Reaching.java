package io.cqlint.extraction.code.trace;

import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Variable;
import io.cqlint.extraction.code.value.Write;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells which of a variable's writes a read can see. */
public final class Reaching {
    /** A variable that is written or handed on more often is not followed, since each use is compared with the others. */
    static final int MAX_USES = 200;

    private Reaching() {}

    /** The writes that give a variable a new object: not null, and not something made from what it held. */
    static List<Write> sources(Variable variable) {
        return variable.writes().stream()
                .filter(write -> write.replaces() && !isEmpty(write) && !isDerived(write))
                .toList();
    }

    /** The one write whose object a read sees, or null. */
    public static @Nullable Write soleSource(Variable variable, Node read) {
        if (variable.writes().size() > MAX_USES || variable.parameter() != null) {
            return null;
        }
        List<Write> sources = sources(variable);
        List<Write> seen = sources.size() == 1
                ? sources
                : sources.stream()
                        .filter(write -> reaches(write, read, variable))
                        .toList();
        return seen.size() == 1 ? seen.get(0) : null;
    }

    /** Whether a read further down in the same routine can see a write. */
    static boolean reaches(Write write, Node read, Variable variable) {
        if (!write.routine().contains(read)
                || read.start() < write.statement().end()
                || exclude(write.statement(), read)) {
            return false;
        }
        for (Write later : variable.writes()) {
            if (later.replaces()
                    && later.statement().start() >= write.statement().end()
                    && later.statement().end() <= read.start()
                    && (alwaysPrecedes(later.statement(), read)
                            || alwaysPrecedes(later.statement(), write.statement()))) {
                return false;
            }
        }
        return true;
    }

    /** Whether a statement runs whenever the code around both it and another node does. */
    private static boolean alwaysPrecedes(Node statement, Node other) {
        Node node = statement;
        for (; !node.parent().contains(other) && !node.isRoot(); node = node.parent()) {
            if (node.parent().is(Kind.BRANCH)
                    || node.parent().is(Kind.LOOP)
                    || node.parent().is(Kind.FUNCTION)) {
                return false;
            }
        }
        return !exclude(statement, other);
    }

    /** Whether two nodes stand in different arms of one branch, or the first in an arm that ends by leaving. */
    private static boolean exclude(Node one, Node other) {
        Node node = one;
        for (; !node.parent().contains(other) && !node.isRoot(); node = node.parent()) {
            Node last = Syntax.last(node.parent());
            if (node.parent().is(Kind.BLOCK) && last != null && last.is(Kind.RETURN)) {
                return true;
            }
        }
        return node.parent().is(Kind.BRANCH) && !node.language().isCondition(node);
    }

    private static boolean isEmpty(Write write) {
        return write.values().isEmpty()
                ? !write.statement().is(Kind.NAME)
                : isNull(write.values().get(0));
    }

    public static boolean isNull(Node expression) {
        return expression.end() - expression.start() < 10 && expression.text().matches("null|nil|None|undefined");
    }

    /** As in {@code query = query.WithContext(ctx)} and {@code values = values || []}. */
    static boolean isDerived(Write write) {
        if (write.values().isEmpty() || write.effect() != Write.Effect.ASSIGN) {
            return false;
        }
        Node root = write.values().get(0);
        String target = write.target().text();
        for (Node inner = root; inner != null && !root.text().equals(target); ) {
            inner = root.is(Kind.BRANCH) ? Syntax.first(root) : Syntax.receiver(root);
            root = inner == null ? root : inner;
        }
        return root.text().equals(target);
    }
}
