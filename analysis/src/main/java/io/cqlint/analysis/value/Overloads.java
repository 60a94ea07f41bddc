package io.cqlint.analysis.value;

import io.cqlint.analysis.schema.Entry;
import io.cqlint.analysis.schema.Schema;
import io.cqlint.analysis.schema.UserFunction;
import io.cqlint.analysis.scope.Scope;
import io.cqlint.analysis.target.Availability;
import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.OtherFunctions;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.analysis.verdict.Refusal;
import io.cqlint.analysis.verdict.RefusalKind;
import io.cqlint.analysis.verdict.Refused;
import io.cqlint.grammar.tree.Edit;
import io.cqlint.grammar.tree.Expression;
import io.cqlint.grammar.tree.Expression.Arithmetic;
import io.cqlint.grammar.tree.Expression.Call;
import io.cqlint.grammar.tree.Expression.Cast;
import io.cqlint.grammar.tree.Expression.Literal;
import io.cqlint.grammar.tree.Expression.Marker;
import io.cqlint.grammar.tree.Expression.Negation;
import io.cqlint.grammar.tree.Name;
import io.cqlint.grammar.tree.QualifiedName;
import io.cqlint.grammar.tree.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chooses the function that a call, an operator or a cast means. */
final class Overloads {
    private static final int MAX_LISTED = 4;

    private final Inference inference;
    private final Scope scope;
    private final Expression call;
    private final List<Expression> arguments;
    private final @Nullable CqlType wanted;

    /** @param wanted the type of the place that takes the result, if it is a value */
    Overloads(Inference inference, Expression call, @Nullable CqlType wanted) {
        this.inference = inference;
        this.scope = inference.scope;
        this.call = call;
        this.arguments = call.children();
        this.wanted = wanted;
    }

    Signature choose() {
        return choose(true);
    }

    /** The type of a column in DESC order does not settle a tie between an operator's forms. */
    Signature chooseForReversed() {
        return choose(false);
    }

    private Signature choose(boolean byWantedType) {
        List<Signature> candidates = candidates();
        if (candidates.size() == 1) {
            return checked(candidates.get(0));
        }
        List<Signature> loose = new ArrayList<>();
        Signature exact = null;
        for (Signature candidate : candidates) {
            Fit fit = wanted == null
                            || !scope.target().has(Feature.RESULT_PICKS_OVERLOAD)
                            || Fit.of(candidate.result(), wanted).fits()
                    ? fit(candidate)
                    : Fit.NONE;
            if (fit == Fit.EXACT && exact != null && call instanceof Arithmetic) {
                // Operands that are sums themselves can fit several forms exactly, and which one the server takes
                // differs from one start to the next.
                return new Signature(
                        exact.name(),
                        List.of(Inference.UNKNOWN, Inference.UNKNOWN),
                        wanted != null ? wanted : exact.result(),
                        Signature.Kind.SCALAR,
                        false);
            }
            if (fit == Fit.EXACT && exact == null) {
                exact = candidate;
            }
            if (fit == Fit.LOOSE) {
                loose.add(candidate);
            }
        }
        if (exact != null) {
            return available(exact);
        }
        if (loose.isEmpty()) {
            throw noMatch(candidates);
        }
        if (loose.size() == 1) {
            return available(loose.get(0));
        }
        for (Expression argument : arguments) {
            if (inference.isOpaque(argument)) {
                return Signature.unknown(
                        loose.get(0).name(), arguments.size(), loose.get(0).isAggregate());
            }
        }
        if (byWantedType
                && call instanceof Arithmetic
                && !(arguments.get(0) instanceof Marker)
                && !(arguments.get(1) instanceof Marker)) {
            for (Signature candidate : loose) {
                if (candidate.parameters().get(0) == wanted
                        && candidate.parameters().get(1) == wanted) {
                    return available(candidate);
                }
            }
        }
        throw refuse(
                        title() + " has several forms that fit " + described(),
                        "say which type is meant, as in `("
                                + loose.get(0).parameters().get(0) + ") ?`")
                .asCornerCase();
    }

    private List<Signature> candidates() {
        if (call instanceof Arithmetic arithmetic) {
            return BuiltIns.overloads(String.valueOf(arithmetic.operator()));
        }
        if (call instanceof Negation) {
            return BuiltIns.overloads(BuiltIns.NEGATION);
        }
        if (call instanceof Cast cast) {
            if (cast.type().text().equals("varchar") && scope.target().has(Feature.CORNER_CASES)) {
                throw new Refusal(
                                RefusalKind.FUNCTION_CALL,
                                cast.type().span(),
                                "a cast knows this type only as `text`",
                                "write `text`")
                        .repairedBy(new Edit(cast.type().span(), "text"))
                        .raise();
            }
            return BuiltIns.overloads("cast as " + Inference.castType(cast));
        }
        QualifiedName function = ((Call) call).function();
        String name = function.name().text();
        Name written = function.keyspace();
        List<Signature> candidates = new ArrayList<>();
        String keyspace = written != null
                ? Schema.keyOf(written)
                : inference.table != null ? inference.table.keyspace() : scope.keyspace();
        Entry<List<UserFunction>> entry = scope.schema().functions().find(keyspace, name);
        List<UserFunction> defined = entry == null ? null : entry.value();
        if (defined != null) {
            for (UserFunction own : defined) {
                candidates.add(new Signature(
                        name,
                        own.parameters(),
                        own.result(),
                        own.aggregate() ? Signature.Kind.AGGREGATE : Signature.Kind.SCALAR,
                        true));
            }
        }
        if (written == null || written.text().equals("system")) {
            addBuiltIn(name, candidates);
        }
        if (candidates.isEmpty()) {
            boolean mayExist = (entry != null && entry.isUncertain())
                    || scope.schema().mayDefine(name)
                    || (entry == null && !scope.schema().isClosed(keyspace) && written != null);
            Availability elsewhere = OtherFunctions.availability(name);
            if (mayExist || (elsewhere != null && elsewhere.includes(scope.target()))) {
                return List.of(Signature.unknown(name, arguments.size(), false));
            }
            if (elsewhere != null) {
                throw elsewhere
                        .refusal(scope.target(), "the function " + Prose.name(name), function.span())
                        .raise();
            }
            throw new Refused(
                    RefusalKind.FUNCTION_CALL,
                    function.span(),
                    "there is no function " + Prose.name(name),
                    Objects.requireNonNullElse(
                            Prose.didYouMean(name, BuiltIns.COMMON_NAMES),
                            "compute it in the application, or define it with CREATE FUNCTION"));
        }
        return candidates;
    }

    private void addBuiltIn(String written, List<Signature> candidates) {
        String name = BuiltIns.canonical(written);
        Feature feature = BuiltIns.featureOf(name);
        boolean renamed = !name.equals(written);
        // A user's function may have the name that another release uses for a built-in one.
        boolean missing = (feature != null && !scope.target().has(feature))
                || (renamed && !scope.target().has(Feature.SNAKE_CASE_FUNCTIONS));
        if (missing && !candidates.isEmpty()) {
            return;
        }
        if (feature == Feature.DATE_OF && missing) {
            String successor = name.equals("dateof") ? "toTimestamp" : "toUnixTimestamp";
            Span span = ((Call) call).function().name().span();
            String reason = feature.availability()
                    .refusal(scope.target(), feature.description(), span)
                    .reason();
            throw new Refusal(
                            RefusalKind.UNSUPPORTED_BY_TARGET,
                            span,
                            reason,
                            "write `" + successor + "`, which every release has")
                    .repairedBy(new Edit(span, successor))
                    .raise();
        }
        if (feature != null) {
            scope.require(feature, call.span());
        }
        if (renamed) {
            scope.require(Feature.SNAKE_CASE_FUNCTIONS, call.span());
        }
        Signature generic = GenericFunctions.instantiate(inference, call, name, wanted);
        boolean typedCount = name.equals("count") && !scope.target().has(Feature.GENERIC_MIN_MAX);
        candidates.addAll(
                generic != null ? List.of(generic) : BuiltIns.overloads(typedCount ? BuiltIns.TYPED_COUNT : name));
    }

    private Signature available(Signature chosen) {
        if (call instanceof Arithmetic && chosen.result() instanceof NativeType type && type.isText()) {
            scope.require(Feature.STRING_CONCATENATION, call.span());
        }
        return chosen;
    }

    private Fit fit(Signature candidate) {
        Fit fit = candidate.parameters().size() == arguments.size() ? Fit.EXACT : Fit.NONE;
        for (int i = 0; i < arguments.size() && fit.fits(); i++) {
            fit = fit.and(inference.fit(arguments.get(i), candidate.parameters().get(i)));
        }
        return fit;
    }

    private Signature checked(Signature only) {
        if (only.parameters().size() != arguments.size()) {
            throw refuse(
                    title() + " takes " + Prose.count(only.parameters().size(), "argument") + ", not "
                            + arguments.size(),
                    "it takes `" + only.parameterList() + "`");
        }
        for (int i = 0; i < arguments.size(); i++) {
            Expression argument = arguments.get(i);
            if (!inference.fit(argument, only.parameters().get(i)).fits()) {
                throw new Refused(
                        RefusalKind.FUNCTION_CALL,
                        argument.span(),
                        title() + " takes `" + only.parameters().get(i) + "` here, not " + describe(argument),
                        null);
            }
        }
        return only;
    }

    private Refused noMatch(List<Signature> candidates) {
        List<String> forms = new ArrayList<>();
        for (Signature candidate : candidates) {
            if (wanted != null && fit(candidate) == Fit.EXACT) {
                return new Refused(
                        RefusalKind.TYPE_MISMATCH,
                        call.span(),
                        "`" + wanted + "` is needed, and this is `" + candidate.result() + "`",
                        null);
            }
            forms.add("`" + candidate.parameterList() + "`");
        }
        String help = call instanceof Cast
                ? "convert it in the application"
                : forms.size() <= MAX_LISTED
                        ? "it takes " + String.join(" or ", forms)
                        : call instanceof Arithmetic
                                ? "it takes two numbers; + and - also move a date or a timestamp by a duration"
                                : "its forms include " + String.join(", ", forms.subList(0, MAX_LISTED));
        if (arguments.isEmpty()) {
            return refuse(title() + " needs an argument", help);
        }
        return refuse(
                title() + " cannot be applied to " + described()
                        + (wanted == null || call instanceof Cast ? "" : " to give `" + wanted + "`"),
                help);
    }

    private String title() {
        if (call instanceof Call named) {
            return Prose.name(named.function().name().text()).replace("\"", "");
        }
        return call instanceof Arithmetic arithmetic
                ? "`" + arithmetic.operator() + "`"
                : call instanceof Cast cast ? "a cast to `" + cast.type().text() + "`" : "`-`";
    }

    private String described() {
        List<String> types = new ArrayList<>();
        for (Expression argument : arguments) {
            types.add(describe(argument));
        }
        return Prose.list(types);
    }

    private String describe(Expression argument) {
        if (argument instanceof Literal literal) {
            return Literals.describe(literal.kind());
        }
        CqlType type = inference.exactType(argument);
        return type != null ? "`" + type + "`" : argument instanceof Marker ? "a bind marker" : "this value";
    }

    private Refused refuse(String reason, @Nullable String help) {
        return new Refused(RefusalKind.FUNCTION_CALL, call.span(), reason, help);
    }
}
