package io.cqlint.extraction.reach;

import io.cqlint.analysis.text.NameWords;
import io.cqlint.extraction.code.model.Annotation;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.syntax.Trait;
import io.cqlint.extraction.code.value.Names;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the functions that the language or a framework calls, and whom they serve. */
public final class EntryPoints {
    private static final Pattern TAKES_REQUEST = Pattern.compile("\\b(?:req|request|Request)\\b");

    /** What web and messaging frameworks put on a handler. */
    private static final Pattern ROUTE = Pattern.compile(
            "(?i)\\w*+(?<=mapping|route|listener)|(?:http)?(?:get|post|put|patch|delete)|path|expose|api_view|mutation");

    /** They say how a call is made, and not that one is. */
    private static final Set<String> INERT = Set.of(
            "Override",
            "Transactional",
            "PreAuthorize",
            "Cacheable",
            "SneakyThrows",
            "SuppressWarnings",
            "Deprecated",
            "Obsolete",
            "Nullable",
            "staticmethod",
            "classmethod",
            "allow",
            "inline",
            "instrument");

    /** A guard with a list or an alternative may let others in too. */
    private static final Pattern SEVERAL_ROLES = Pattern.compile("[\"'] ?, ?[\"']|\\w,\\w| or |\\|\\|");

    private EntryPoints() {}

    /** Whether an annotation makes it the handler of a request or a message, whose content is in its parameters. */
    public static boolean isRouted(Node function) {
        return hasBody(function)
                && DeclarationReader.annotations(function).stream()
                        .anyMatch(annotation -> ROUTE.matcher(annotation.name()).matches());
    }

    static boolean takesRequest(Node code) {
        return TAKES_REQUEST.matcher(code.text()).find();
    }

    static boolean isCalledFromOutside(Node function, String name, Callers callers) {
        return name.equals("init")
                || name.equals("constructor")
                || name.startsWith("__")
                || takesRequest(function)
                || (hasBody(function) && (isMarked(function) || overridesEntryPoint(function, name, callers)));
    }

    /** On a method without a body, an annotation is a mapper's, and says what a call does. */
    private static boolean hasBody(Node function) {
        return function.children().stream()
                .anyMatch(child -> child.is(Kind.BLOCK) || child.field().equals("body"));
    }

    private static boolean isMarked(Node function) {
        return DeclarationReader.annotations(function).stream()
                .anyMatch(annotation -> !INERT.contains(annotation.name()));
    }

    /** A library calls the methods of its own types, and a framework those of an interface with routes. */
    private static boolean overridesEntryPoint(Node function, String name, Callers callers) {
        Node owner = function.enclosing(Kind.CLASS);
        boolean marked = DeclarationReader.annotations(function).stream()
                .anyMatch(annotation -> annotation.name().equals("Override"));
        if (!owner.is(Kind.CLASS) || (!marked && function.language().has(Trait.MARKS_OVERRIDES))) {
            return marked;
        }
        Ancestry ancestry = callers.ancestryOf(owner);
        List<Node> overridden = ancestry.inProject().stream()
                .skip(1)
                .flatMap(type -> Names.references(type, name).stream())
                .filter(Callers::declaresFunction)
                .map(Node::parent)
                .toList();
        return overridden.isEmpty() ? marked : overridden.stream().anyMatch(EntryPoints::isMarked);
    }

    /** Whether a method that nothing in the project calls may be one that a library's type asks for. */
    static boolean mayServeLibrary(Node function, Callers callers) {
        Node owner = function.enclosing(Kind.CLASS);
        return owner.is(Kind.CLASS)
                && hasBody(function)
                && !function.language().has(Trait.MARKS_OVERRIDES)
                && !callers.ancestryOf(owner).outside().isEmpty();
    }

    /** Whether it or its class has an annotation that asks for an administrator's role. */
    static boolean isGuardedForAdmins(Node function) {
        return annotationsAround(function)
                .filter(annotation -> !ROUTE.matcher(annotation.name()).matches())
                .anyMatch(annotation -> admitsOnlyAdmins(annotation.node()));
    }

    /** Whether its route or its class is named for them. */
    static boolean isNamedForAdmins(Node function) {
        Node owner = function.enclosing(Kind.CLASS);
        return (owner.is(Kind.CLASS) && namesAdmin(Syntax.name(owner)))
                || annotationsAround(function)
                        .filter(annotation -> ROUTE.matcher(annotation.name()).matches())
                        .anyMatch(annotation -> namesAdmin(annotation.node().text()));
    }

    private static Stream<Annotation> annotationsAround(Node function) {
        return Stream.of(function, function.enclosing(Kind.CLASS))
                .filter(node -> !node.isRoot())
                .flatMap(node -> DeclarationReader.annotations(node).stream());
    }

    /** For a function that is handed to something, such as a router: by the router, the path and the middleware before it. */
    static Reach ofHandler(Node handler) {
        Node route = handler.enclosing(Kind.CALL);
        Reach reach = namesAdmin(Syntax.receiverName(route)) ? Reach.NAMED_FOR_ADMINS : Reach.OFTEN;
        for (Node before : route.is(Kind.CALL) ? Syntax.arguments(route) : List.<Node>of()) {
            if (before.end() > handler.start() || before.is(Kind.FUNCTION)) {
                break;
            }
            if (!before.is(Kind.STRING) && admitsOnlyAdmins(before)) {
                return Reach.FOR_ADMINS;
            }
            reach = before.is(Kind.STRING) && namesAdmin(before.text()) ? Reach.NAMED_FOR_ADMINS : reach;
        }
        return reach;
    }

    private static boolean admitsOnlyAdmins(Node guard) {
        return namesAdmin(guard.text()) && !SEVERAL_ROLES.matcher(guard.text()).find();
    }

    static boolean namesAdmin(String text) {
        return new NameWords(text).all().stream().anyMatch(word -> word.startsWith("admin"));
    }
}
