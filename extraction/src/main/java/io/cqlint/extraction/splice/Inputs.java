package io.cqlint.extraction.splice;

import io.cqlint.analysis.text.NameWords;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Declarations;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Names;
import io.cqlint.extraction.code.value.Variable;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** How programs get text from their users, and how they check it. */
final class Inputs {
    private static final Set<String> TEXT_TYPES = Set.of("String", "string", "str", "CharSequence", "any", "Any");

    /** What web frameworks call it. Flask's is a global. */
    private static final Set<String> REQUESTS = Set.of("req", "request");

    /** What the server adds to a request, or hands to a handler beside it. */
    private static final Set<String> SERVER_SIDE =
            Set.of("session", "auth", "authentication", "principal", "current", "depends", "claims", "jwt", "locals");

    /** The parts of a handler's context that the client sends. */
    private static final Pattern SENT =
            Pattern.compile("(?i)(?:get|default|url|post)?_?(?:param|query|form|header|body|cookie|request|arg)\\w*+");

    private static final Pattern DECODES =
            Pattern.compile("(?:Should|Must)?Bind\\w*+|\\w*?Decode\\w*+|BodyParser|Unmarshal|\\w+JSON");
    private static final Pattern PROMPTS = Pattern.compile("(?:raw_)?input|(?i:readline)|nextLine");
    private static final Pattern CHECKS = Pattern.compile(
            "(?i)\\w*?(?:valid|sanit|escape|match|uuid|guid)\\w*+|test|(?:try)?parse(?:int|long)?|fromstring|atoi|int|is(?:digit|alnum|alpha)");

    private Inputs() {}

    static boolean isNamedAsRequest(Node name) {
        return name.is(Kind.NAME) && REQUESTS.contains(name.text());
    }

    static boolean isRequest(Variable parameter) {
        TypeRef type = DeclarationReader.declaredType(parameter.declaration());
        return isNamedAsRequest(parameter.declaration())
                || (type != null && type.name().endsWith("Request"));
    }

    /** Gin's, Echo's, Fiber's or Koa's, which hold the request among other things. */
    static boolean isHandlerContext(Variable parameter) {
        TypeRef type = DeclarationReader.declaredType(parameter.declaration());
        return type == null
                ? parameter.name().equals("ctx")
                : !type.qualified().equals("context.Context")
                        && (type.name().endsWith("Context") || type.name().equals("Ctx"));
    }

    /** Whether the client chooses that part of a request. The signed-in {@code user} is the server's. */
    static boolean isSent(Sought part) {
        String first = part.isWhole() ? "" : part.steps().get(0).name();
        return !(part.steps().size() > 1 && first.equalsIgnoreCase("user"))
                && part.steps().stream()
                        .limit(Math.max(part.steps().size() - 1, 0))
                        .noneMatch(
                                step -> isServerSide(step.name()) || step.name().equals("Context"));
    }

    static boolean isSentInContext(Sought part) {
        return !part.isWhole() && SENT.matcher(part.steps().get(0).name()).matches() && isSent(part);
    }

    /** Whether the framework fills a handler's parameter from the request. */
    static boolean isSentToHandler(Variable parameter) {
        Node declaration = parameter.declaration();
        String written = (declaration.parent().is(Kind.PARAMETERS) ? declaration : declaration.parent()).text();
        return !isServerSide(written) && !written.contains("@Pattern");
    }

    private static boolean isServerSide(String words) {
        return new NameWords(words).hasAny(SERVER_SIDE);
    }

    /** Whether a router's function takes a value out of the request, as {@code mux.Vars(r)} does. */
    static boolean readsRequest(Node call, Names names) {
        List<Node> arguments = Syntax.arguments(call);
        String name = Syntax.name(call);
        Variable first = (name.equals("Vars") || SENT.matcher(name).matches())
                        && !arguments.isEmpty()
                        && arguments.get(0).is(Kind.NAME)
                ? names.find(arguments.get(0))
                : null;
        return first != null && first.parameter() != null && isRequest(first);
    }

    static boolean isInHandler(Variable local, Names names) {
        return Declarations.parameters(local.scope()).stream()
                .map(names::find)
                .anyMatch(parameter -> parameter != null && (isRequest(parameter) || isHandlerContext(parameter)));
    }

    /** Whether a call fills the structure that it is given from a request's body, as Go's do. */
    static boolean decodes(Node call) {
        return DECODES.matcher(Syntax.name(call)).matches();
    }

    /** A line from the terminal, or the content of a form's text box. */
    static boolean isTyped(Node value) {
        String name = Syntax.name(value);
        return value.is(Kind.CALL)
                ? PROMPTS.matcher(name).matches() || name.equals("getText")
                : value.is(Kind.MEMBER)
                        && name.equals("Text")
                        && value.file().text().contains("System.Windows");
    }

    /** Whether a function tests, parses or escapes one of its variables. */
    static boolean isChecked(Variable variable) {
        for (Node reference : Names.references(variable.extent(), variable.name())) {
            Node call = Syntax.isArgument(reference) ? reference.parent() : Syntax.appliedTo(reference);
            if (call != null
                    && call.is(Kind.CALL)
                    && CHECKS.matcher(Syntax.name(call)).matches()) {
                return true;
            }
        }
        return false;
    }

    static boolean holdsText(TypeRef type) {
        return TEXT_TYPES.contains(type.name()) || type.arguments().stream().anyMatch(Inputs::holdsText);
    }
}
