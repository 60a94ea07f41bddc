package io.cqlint.extraction.code.trace;

import io.cqlint.extraction.code.index.Modules;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.Method;
import io.cqlint.extraction.code.model.TypeDeclaration;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Declarations;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.syntax.Trait;
import io.cqlint.extraction.code.value.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves the calls that an object makes on itself, once its exact class is known. */
final class Inheritance {
    private static final int MAX_ANCESTORS = 16;

    private final Modules modules;
    private final Members members;

    Inheritance(Modules modules, Members members) {
        this.modules = modules;
        this.members = members;
    }

    /** The calls in a class's ancestors that run one of its methods. None for an abstract class, whose heirs may differ. */
    List<Node> inheritedCallsOf(Node method) {
        Node type = method.enclosing(Kind.CLASS);
        List<Node> lineage = lineageOf(type);
        TypeDeclaration declaration = lineage.size() < 2 ? null : DeclarationReader.typeAt(type);
        if (declaration == null || declaration.modifiers().contains("abstract")) {
            return List.of();
        }
        return lineage.stream()
                .skip(1)
                .flatMap(ancestor -> Names.references(ancestor, Syntax.name(method)).stream())
                .map(Syntax::called)
                .filter(call -> call.is(Kind.CALL) && method.equals(functionOf(call, type)) && isInherited(call, type))
                .toList();
    }

    /** Whether the method around a call is the one that the class has, and not one that it replaces. */
    private boolean isInherited(Node call, Node type) {
        Node method = call.enclosing(Kind.FUNCTION);
        return method.is(Kind.FUNCTION)
                && method.equals(methodOf(
                        type,
                        Syntax.name(method),
                        Declarations.parameters(method).size()));
    }

    /** Whether a call has the object of this class as its receiver. */
    boolean isOnSelf(Node call, Node type) {
        Node receiver = Syntax.receiver(call);
        return receiver == null
                ? call.language().has(Trait.IMPLICIT_THIS) && !Members.isConstruction(call) && isWithin(call, type)
                : isSelf(receiver, type);
    }

    private boolean isSelf(Node node, Node type) {
        return node.is(Kind.THIS) && node.text().equals("this") && isWithin(node, type);
    }

    private boolean isWithin(Node node, Node type) {
        return lineageOf(type).contains(node.enclosing(Kind.CLASS));
    }

    /** The method that a call on the object itself runs, or null. */
    @Nullable
    Node functionOf(Node call, Node type) {
        return isOnSelf(call, type)
                ? methodOf(type, Syntax.name(call), Syntax.arguments(call).size())
                : null;
    }

    /** The method that a Java future runs when the object gives itself as the callback, or null. */
    @Nullable
    Node callbackIn(Node argument, Node type) {
        String stage = Syntax.name(argument.parent());
        String name = stage.matches("then(?:Apply|Compose)(?:Async)?")
                ? "apply"
                : stage.startsWith("thenAccept") ? "accept" : null;
        return name != null && isSelf(argument, type) ? methodOf(type, name, 1) : null;
    }

    /** The nearest method of a name. Null if it may be an overload, or stand beside a private method that it cannot replace. */
    private @Nullable Node methodOf(Node type, String name, int arguments) {
        List<Method> found = new ArrayList<>();
        for (Node owner : lineageOf(type)) {
            List<Method> own = members.membersOf(owner, name, Method.class)
                    .filter(method -> Declarations.parameters(method.node()).size() == arguments)
                    .toList();
            if (own.size() > 1) {
                return null;
            }
            found.addAll(own);
        }
        if (found.isEmpty()) {
            return null;
        }
        boolean replaces = found.subList(0, found.size() - 1).stream().allMatch(Inheritance::overrides);
        return replaces ? found.get(0).node() : null;
    }

    private static boolean overrides(Method method) {
        return method.annotation("Override") != null || method.modifiers().contains("override");
    }

    /** A class and its ancestors in the project, nearest first. It ends where several parents leave the order in doubt. */
    private List<Node> lineageOf(Node type) {
        List<Node> lineage = new ArrayList<>();
        for (Node next = type.is(Kind.CLASS) ? type : null;
                next != null && !lineage.contains(next) && lineage.size() <= MAX_ANCESTORS;
                next = parentOf(next)) {
            lineage.add(next);
        }
        return lineage;
    }

    /** The first parent, unless a later one is a mixin of the project's, whose methods may come first. */
    private @Nullable Node parentOf(Node type) {
        List<Node> written = Declarations.supertypes(type);
        for (Node later : written.stream().skip(1).toList()) {
            Node mixin = classOf(later);
            TypeDeclaration declaration = mixin == null ? null : DeclarationReader.typeAt(mixin);
            if (declaration != null && !declaration.modifiers().contains("interface")) {
                return null;
            }
        }
        return written.isEmpty() ? null : classOf(written.get(0));
    }

    private @Nullable Node classOf(Node supertype) {
        return modules.classNamed(supertype.file(), TypeRef.of(supertype).name());
    }
}
