package io.cqlint.extraction.splice;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.text.NameWords;
import io.cqlint.extraction.code.model.DeclarationReader;
import io.cqlint.extraction.code.model.TypeRef;
import io.cqlint.extraction.code.syntax.Declarations;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Variable;
import io.cqlint.extraction.code.value.Write;
import io.cqlint.extraction.framework.FileCode;
import io.cqlint.extraction.reach.Callers;
import io.cqlint.extraction.reach.EntryPoints;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Follows a spliced value back, through variables, fields and callers, to where a user supplies it. A setting, an enum, a column of
 * a row and what one of the project's functions returns lead nowhere.
 */
public final class InputSearch {
    /** Functions whose result holds their arguments as they are. */
    private static final Pattern KEEPS_ARGUMENTS = Pattern.compile(
            "(?i)join|str|string|format|sprintf|trim(?:space)?|tolower|toupper|loads|unquote|decodeuri\\w*+");

    /** Methods whose result holds their receiver as it is. */
    private static final Pattern KEEPS_RECEIVER = Pattern.compile(
            "(?i)trim|strip|(?:to_?)?(?:lower|upper)_?(?:case)?|to_?string|to_owned|as_str|clone|unwrap|into_inner|split|join");

    private static final int MAX_LEADS = 150;

    /** An expression that a part of the spliced value may come from. */
    private record Lead(Node value, Sought part) {}

    private final FileCode code;
    private final Callers callers;
    private final Map<Node, List<Node>> uses = new HashMap<>();
    private final Map<Variable, FieldWrites> fieldWrites = new HashMap<>();
    private final Map<Variable, Boolean> checked = new HashMap<>();

    private final Deque<Lead> leads = new ArrayDeque<>();
    private final Set<Lead> followed = new HashSet<>();

    public InputSearch(FileCode code) {
        this.code = code;
        this.callers = new Callers(code.modules(), code.names());
    }

    /**
     * The nearest place where the value enters the program, or null if none is found.
     *
     * @param quoted it stands in a CQL string
     */
    public @Nullable Location inputOf(Location hole, boolean quoted) {
        Node value = HarmlessValues.expressionAt(code, hole);
        // A hole keeps its place through `replace`, which is how quotes are escaped.
        if (escapes(Syntax.appliedTo(value))) {
            return null;
        }
        leads.clear();
        followed.clear();
        follow(value, new Sought(List.of(), quoted));
        while (!leads.isEmpty()) {
            Lead lead = leads.remove();
            Node input = step(lead.value(), lead.part());
            if (input != null) {
                return input.location();
            }
        }
        return null;
    }

    private static boolean escapes(@Nullable Node call) {
        return call != null && Syntax.name(call).toLowerCase(Locale.ROOT).startsWith("replace");
    }

    private void follow(@Nullable Node value, Sought part) {
        if (value != null && followed.size() < MAX_LEADS && followed.add(new Lead(value, part))) {
            leads.add(new Lead(value, part));
        }
    }

    /** The input that an expression is; or else null, with leads to what it is made of. */
    private @Nullable Node step(Node value, Sought part) {
        if (Inputs.isTyped(value)) {
            return part.quoted() || part.isWhole() ? value : null;
        }
        switch (value.kind()) {
            case NAME -> {
                return stepToVariable(value, part);
            }
            case CALL -> {
                return stepIntoCall(value, part);
            }
            case MEMBER -> follow(Syntax.receiver(value), part.through(Syntax.name(value), false));
            case INDEX -> {
                Node key = Syntax.last(value);
                String name = key != null && key.is(Kind.STRING) ? Syntax.name(key) : "";
                follow(Syntax.first(value), part.through(name, false));
            }
            case CAST, INTERPOLATION -> follow(Syntax.value(value), part);
            case STRING, CONCAT, BRANCH ->
                value.children().stream()
                        .filter(child ->
                                !value.is(Kind.BRANCH) || !value.language().isCondition(child))
                        .forEach(child -> follow(child, part));
            case RECORD, LIST -> value.children().forEach(field -> followField(field, part));
            default -> {}
        }
        return null;
    }

    /** A pair of that name, or a variable or a getter that is named like the field. */
    private void followField(Node field, Sought part) {
        if (part.takes(Syntax.name(field))) {
            follow(field.is(Kind.PAIR) ? Syntax.value(field) : field, part.rest());
        }
    }

    private @Nullable Node stepIntoCall(Node call, Sought part) {
        String name = Syntax.name(call);
        List<Node> arguments = Syntax.arguments(call);
        Node receiver = Syntax.receiver(call);
        if (HarmlessValues.isMadeBy(call) || escapes(call)) {
            return null;
        }
        if (KEEPS_RECEIVER.matcher(name).matches()) {
            follow(receiver, part);
        }
        if (KEEPS_ARGUMENTS.matcher(name).matches()
                || (name.equals("parse") && Syntax.receiverName(call).equals("JSON"))) {
            arguments.forEach(argument -> follow(argument, part));
        } else if (arguments.size() == 1 && part.takes(name)) {
            follow(arguments.get(0), part.rest()); // a builder's method
        } else if (receiver == null && !name.isEmpty() && Character.isUpperCase(name.charAt(0))) {
            arguments.forEach(argument -> followField(argument, part));
        } else if (!KEEPS_RECEIVER.matcher(name).matches()) {
            boolean builds =
                    !part.isWhole() && call.text().toLowerCase(Locale.ROOT).contains("builder()");
            follow(receiver, builds ? part : part.through(name, !arguments.isEmpty()));
        }
        return Inputs.readsRequest(call, code.names()) && Inputs.isSent(part) ? call : null;
    }

    private @Nullable Node stepToVariable(Node name, Sought part) {
        Variable variable = code.names().find(name);
        if (variable == null || !variable.isLocal()) {
            return Inputs.isNamedAsRequest(name) && Inputs.isSent(part) ? name : null;
        }
        TypeRef type = DeclarationReader.declaredType(variable.declaration());
        // Without quotes, a field of a class may as well be a number or a UUID.
        boolean mayBeText =
                type == null || Inputs.holdsText(type) || (!part.isWhole() && part.quoted()) || part.isComputed();
        if (!mayBeText || (part.isWhole() && checked.computeIfAbsent(variable, Inputs::isChecked))) {
            return null;
        }
        List<Write> writes = variable.writes().stream()
                .filter(write -> variable.parameter() == null || write.effect() != Write.Effect.DECLARE)
                .limit(MAX_LEADS)
                .toList();
        writes.forEach(write -> followWrite(write, part));
        Node filled = part.isWhole() ? null : followFieldWrites(variable, part);
        boolean mayBeEscaped =
                writes.stream().flatMap(write -> write.values().stream()).anyMatch(InputSearch::transforms);
        return filled != null || variable.parameter() == null || mayBeEscaped
                ? filled
                : stepToCallers(variable, name, part);
    }

    private static boolean transforms(Node value) {
        return value.is(Kind.CALL)
                && !KEEPS_RECEIVER.matcher(Syntax.name(value)).matches();
    }

    private void followWrite(Write write, Sought part) {
        Node target = write.target();
        Node around = target.parent();
        if (around.is(Kind.LOOP)) {
            follow(
                    around.child("right") != null ? around.child("right") : around.child("value"),
                    part.through("", false));
        } else if (around.is(Kind.PATTERN) && Syntax.isAssignment(around.parent())) {
            // The first of several results is the value, and the others say whether there is one.
            boolean byName = around.text().startsWith("{");
            if (byName || target.equals(Syntax.first(around))) {
                follow(Syntax.value(around.parent()), byName ? part.through(target.text(), false) : part);
            }
        } else {
            write.values().forEach(value -> follow(value, part));
        }
    }

    /** Gives the call that fills the whole object from a request, if one does. */
    private @Nullable Node followFieldWrites(Variable variable, Sought part) {
        FieldWrites writes = fieldWrites.computeIfAbsent(variable, key -> FieldWrites.of(key, code.names()));
        writes.to(part).stream().limit(MAX_LEADS).forEach(value -> follow(value, part.rest()));
        return writes.decoding();
    }

    private @Nullable Node stepToCallers(Variable parameter, Node reference, Sought part) {
        Node function = parameter.scope();
        if (Inputs.isHandlerContext(parameter)) {
            return Inputs.isSentInContext(part) ? reference : null;
        }
        if (Inputs.isRequest(parameter)) {
            return Inputs.isSent(part) ? reference : null;
        }
        if (EntryPoints.isRouted(function)) {
            return Inputs.isSentToHandler(parameter) && Inputs.isSent(part) ? parameter.declaration() : null;
        }
        Node key = function.parent().is(Kind.PAIR) ? Syntax.first(function.parent()) : null;
        Node declared = key != null ? key : Callers.nameOf(function);
        if (declared == null || callers.isTooCommon(declared)) {
            return null;
        }
        List<Node> all = uses.computeIfAbsent(
                declared, name -> callers.of(name).limit(MAX_LEADS).toList());
        List<Node> parameters = Declarations.parameters(function);
        int position = parameters.indexOf(parameter.parameter());
        for (Node use : all) {
            Node call = Syntax.called(use);
            if (call.is(Kind.CALL) && position >= 0 && Syntax.arguments(call).size() <= parameters.size()) {
                follow(Declarations.argumentFor(call, parameters, position), part);
            }
        }
        return all.isEmpty() && !callers.isInProgram(function) && isLikelyText(parameter, part)
                ? parameter.declaration()
                : null;
    }

    /** For what a library is given. Without quotes, an id has most often been parsed as a number or a UUID. */
    private static boolean isLikelyText(Variable parameter, Sought part) {
        return part.quoted()
                ? !part.isComputed()
                : part.isWhole() && !new NameWords(parameter.name()).last().equals("id");
    }
}
