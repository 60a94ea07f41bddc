package io.cqlint.workspace.extraction.value;

import io.cqlint.workspace.extraction.syntax.Declarations;
import io.cqlint.workspace.extraction.syntax.Kind;
import io.cqlint.workspace.extraction.syntax.Language;
import io.cqlint.workspace.extraction.syntax.Node;
import io.cqlint.workspace.extraction.syntax.Parts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what one function, class or file declares under a name, and every write to it. */
final class Scopes {
    private Scopes() {}

    static @Nullable Variable member(Node scope, String name) {
        List<Write> writes = new ArrayList<>();
        boolean declared = false;
        for (Node reference : Names.references(scope, name.replace(Names.METHOD, ""))) {
            Write write = Write.at(reference);
            if (write == null
                    || Names.isMethod(reference) != name.endsWith(Names.METHOD)
                    || write.statement().parent().is(Kind.PARAMETERS)
                    || isRequire(write)) {
                continue;
            }
            Node home = home(write);
            if (reference.is(Kind.MEMBER)) {
                boolean own = Names.isOwnMember(reference)
                        ? reference.enclosing(Kind.CLASS).equals(scope)
                        : Parts.receiverName(reference).equals(scope.isRoot() ? "exports" : Parts.name(scope));
                if (own && !(declared && scope.isRoot())) {
                    writes.add(write);
                    declared |= !scope.language().hasImplicitThis();
                }
            } else if (home.equals(scope)
                    || (home.is(Kind.FUNCTION) && !declares(write) && !isShadowed(reference, scope))) {
                writes.add(write);
                declared |= declares(write);
            }
        }
        return declared ? new Variable(writes.get(0).target(), scope, null, writes) : null;
    }

    private static boolean isRequire(Write write) {
        Node statement =
                write.statement().is(Kind.NAME) ? write.statement().parent().parent() : write.statement();
        Node value = statement.is(Kind.DECLARE) ? Parts.value(statement) : null;
        return value != null && value.is(Kind.CALL) && Parts.name(value).equals("require");
    }

    private static boolean isShadowed(Node reference, Node outer) {
        for (Node scope = reference.parent(); !scope.equals(outer); scope = scope.parent()) {
            if (scope.is(Kind.FUNCTION) && local(scope, Parts.name(reference), reference) != null) {
                return true;
            }
        }
        return false;
    }

    private static boolean declares(Write write) {
        return write.effect() == Write.Effect.DECLARE
                || (write.effect() == Write.Effect.ASSIGN && write.target().language() == Language.PYTHON);
    }

    /** The function, class or file in whose body a write stands. */
    private static Node home(Write write) {
        Node node = write.statement().parent();
        while (!node.isRoot() && !node.is(Kind.FUNCTION) && !node.is(Kind.CLASS)) {
            node = node.parent();
        }
        return node;
    }

    static @Nullable Variable local(Node function, String name, Node use) {
        Node parameter = null;
        for (Node candidate : Declarations.parameters(function)) {
            parameter = candidate.text().equals(name) ? candidate : parameter;
        }
        Node declaration = parameter;
        List<Write> writes = new ArrayList<>();
        List<Node> references = Names.references(function, name);
        for (Node reference : references) {
            Write write = reference.is(Kind.NAME) && !reference.equals(parameter) ? Write.at(reference) : null;
            if (write == null || write.statement().equals(function)) {
                continue;
            }
            boolean own = home(write).equals(function);
            if (write.effect() != Write.Effect.DECLARE) {
                declaration = declaration == null && own && declares(write) ? reference : declaration;
                writes.add(write);
            } else if (own && isVisible(write, use)) {
                declaration = reference;
                parameter = null;
                writes = new ArrayList<>(List.of(write));
            }
        }
        return declaration == null
                ? null
                : new Variable(declaration, function, parameter, withHandOvers(writes, references));
    }

    private static boolean isVisible(Write declaration, Node use) {
        Node block = declaration.statement().enclosing(Kind.BLOCK);
        boolean after = declaration.end() <= use.start() || declaration.target().equals(use);
        return after && (block.contains(use) || use.language() == Language.PYTHON);
    }

    /** A function that is handed a string builder may add to it. */
    private static List<Write> withHandOvers(List<Write> writes, List<Node> references) {
        boolean builder = false;
        for (Write write : writes) {
            Node value = write.values().isEmpty()
                    ? write.statement()
                    : write.values().get(0);
            builder |= write.effect() == Write.Effect.APPEND_CALLS
                    || (write.replaces()
                            && !value.is(Kind.STRING)
                            && value.text().contains("Builder"));
        }
        List<Write> all = new ArrayList<>(writes);
        for (Node reference : references) {
            Node argument = reference.parent().is(Kind.CAST) ? reference.parent() : reference;
            boolean mutable = reference.language() == Language.RUST
                    ? reference.file().text().startsWith("&mut ", reference.start() - 5)
                    : builder;
            if (mutable && Parts.isArgument(argument) && Write.at(reference) == null) {
                all.add(new Write(reference, argument.parent(), Write.Effect.ALTER, List.of()));
            }
        }
        all.sort(Comparator.comparingInt(Write::end));
        return all;
    }
}
