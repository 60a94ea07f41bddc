package io.cqlint.extraction.code.flow;

import io.cqlint.extraction.code.syntax.Declarations;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.syntax.Trait;
import io.cqlint.extraction.code.value.Assumptions;
import io.cqlint.extraction.code.value.Budget;
import io.cqlint.extraction.code.value.Evaluator;
import io.cqlint.extraction.code.value.Names;
import io.cqlint.extraction.code.value.StringCalls;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.extraction.code.value.Variable;
import io.cqlint.extraction.code.value.Write;
import io.cqlint.grammar.parser.Cql;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows a string from where it is written to where it is used: through concatenations and formats, variables,
 * constants, records, and into and out of functions. Only the forms at the ends of those ways are statements, so a
 * fragment is never judged alone.
 */
public final class Flow {

    private final Names names;
    private final Uses uses;
    private final Budget budget;
    private final Evaluator evaluator;
    private final Predicate<Text> startsStatement;
    private final Node literal;
    private final List<Destination> destinations = new ArrayList<>();
    private boolean shared;

    public Flow(Uses uses, Names names, Node literal, Predicate<Text> startsStatement, Budget budget) {
        this.names = names;
        this.uses = uses;
        this.budget = budget;
        this.evaluator = new Evaluator(names, budget);
        this.startsStatement = startsStatement;
        this.literal = literal;
    }

    /** Where a string expression ends up. */
    public List<Destination> ofString(Assumptions assumed) {
        Text text = evaluator.text(literal, assumed);
        if (startsStatement.test(text)) {
            follow(literal, Way.from(literal, text, assumed));
        }
        return destinations;
    }

    /** Whether the string passed through something that other code reads, or could read. */
    public boolean isShared() {
        return shared;
    }

    /** Where a builder ends up. Some builders are mutable, so one use that is lost from sight casts doubt on all. */
    public List<Destination> ofBuilder(Text text) {
        follow(literal, Way.from(literal, text, Assumptions.NONE));
        if (destinations.stream().anyMatch(destination -> destination.fate() == Destination.Fate.LOST)) {
            destinations.replaceAll(Destination::lost);
        }
        return destinations;
    }

    private void follow(Node node, Way before) {
        if (before.assumed().valueOf(node) != null) {
            return; // a loop or a recursion
        }
        budget.enter();
        step(node, before.assuming(before.assumed().with(node, before.text())));
        budget.leave();
    }

    private void step(Node node, Way way) {
        Node parent = node.parent();
        Node applied = Syntax.appliedTo(node);
        if (applied != null) {
            method(applied, way);
            return;
        }
        switch (parent.kind()) {
            case CONCAT -> compose(wholeConcatenation(parent), way);
            case PERCENT -> compose(parent, way);
            case INTERPOLATION -> compose(wholeConcatenation(parent.parent()), way);
            case STRING -> compose(wholeConcatenation(parent), way);
            case CAST -> follow(parent, way);
            case BRANCH -> {
                if (!node.language().isCondition(node)) {
                    follow(parent, way);
                }
            }
            case BLOCK -> {
                if (node.language().has(Trait.BLOCKS_YIELD) && node.equals(Syntax.last(parent))) {
                    follow(parent, way);
                }
            }
            case FUNCTION -> returned(parent, way);
            case RETURN -> returned(parent.enclosing(Kind.FUNCTION), way);
            case DECLARE, ASSIGN, APPEND -> {
                Node target = Syntax.target(parent);
                written(target == null ? null : Write.at(target), way);
            }
            case CALL -> argument(node, parent, way);
            case PAIR -> paired(node, parent, way);
            case LIST -> listed(parent, way);
            case RECORD ->
                end(way, null, Syntax.name(node).equals("query") ? Destination.Fate.UNUSED : Destination.Fate.LOST);
            case STATEMENT -> {}
            default -> {
                boolean compared = parent.is(Kind.OPERATION) && parent.text().matches("(?s).*[=!]=.*");
                if (!parent.isRoot() && !compared) {
                    end(way, null, Destination.Fate.LOST);
                }
            }
        }
    }

    public static Node wholeConcatenation(Node part) {
        Node whole = part;
        while (whole.parent().is(Kind.CONCAT)) {
            whole = whole.parent();
        }
        return whole;
    }

    private void compose(Node whole, Way way) {
        Node target = whole.parent().is(Kind.ASSIGN) ? Syntax.target(whole.parent()) : null;
        Write write = target == null ? null : Write.at(target);
        if (write != null && !write.replaces()) {
            written(write, way);
        } else {
            became(whole, evaluator.text(whole, way.assumed()), way);
        }
    }

    private void became(Node whole, Text text, Way way) {
        if (startsStatement.test(text)) {
            followAs(text, whole, whole, way);
        } else if (text.string().stripLeading().indexOf(Cql.HOLE) == 0) {
            end(way, null, Destination.Fate.LOST);
        }
    }

    /** What a caller adds to one of a function's several results may be meant for another of them. */
    private void followAs(Text text, Node changedAt, Node next, Way way) {
        if (way.isOneOfSeveral() && way.isChangedBy(text)) {
            end(way, null, Destination.Fate.LOST);
        } else {
            follow(next, way.becoming(text, changedAt));
        }
    }

    private void method(Node call, Way way) {
        Text text = evaluator.stringCall(call, way.assumed());
        if (text != null) {
            became(call, text, way);
        } else if (Syntax.name(call).equals("get") && Syntax.arguments(call).isEmpty()) {
            follow(call, way); // a supplier yields what its lambda does
        } else if (Callees.finishes(call)) {
            end(way, call, Destination.Fate.EXECUTED);
        } else if (!Callees.onlyReads(call)) {
            end(way, null, Destination.Fate.LOST);
        }
    }

    private void argument(Node argument, Node call, Way way) {
        Write append = Write.through(call);
        if (append != null) {
            written(append, way);
            return;
        }
        Node block = call.enclosing(Kind.FUNCTION).parent();
        Node maker = StringCalls.appends(Syntax.name(call))
                        && block.is(Kind.CALL)
                        && Syntax.name(block).equals("buildString")
                ? block
                : call;
        Text text = evaluator.stringCall(maker, way.assumed());
        if (text != null) {
            became(maker, text, way);
        } else if (Syntax.isAnnotation(call)) {
            end(way, call, Destination.Fate.EXECUTED);
        } else if (!Callees.onlyReads(call) && !entered(argument, call, way) && !isBound(argument, way)) {
            end(way, call, Callees.executes(call) ? Destination.Fate.EXECUTED : Destination.Fate.LOST);
        }
    }

    /** Follows an argument into one of the project's functions. False if it leads nowhere there. */
    private boolean entered(Node argument, Node call, Way way) {
        Node function = names.functionOf(call);
        if (function == null) {
            return false;
        }
        List<Node> parameters = Declarations.parameters(function);
        int before = destinations.size();
        for (int i = 0; i < parameters.size(); i++) {
            Variable parameter = argument.equals(Declarations.argumentFor(call, parameters, i))
                    ? names.find(parameters.get(i))
                    : null;
            if (parameter != null) {
                Way inside = way.assuming(evaluator.withArguments(function, call, way.assumed()))
                        .within(call);
                read(parameter, null, inside);
            }
        }
        if (destinations.subList(before, destinations.size()).removeIf(found -> found.fate() == Destination.Fate.LOST)
                && !isBound(argument, way)) {
            // What the function makes of it hangs on conditions. All that is sure is what it is given.
            boolean runsIt =
                    destinations.size() == before && Callees.executes(call) && Declarations.result(function) == null;
            end(way, call, runsIt ? Destination.Fate.EXECUTED : Destination.Fate.LOST);
        }
        return destinations.size() > before;
    }

    private void returned(Node function, Way way) {
        shared = true;
        Node caller = way.caller();
        if (caller != null && function.equals(names.functionOf(caller))) {
            if (Declarations.result(function) == null) {
                end(way, null, Destination.Fate.LOST);
            } else {
                follow(caller, way.within(null));
            }
            return;
        }
        Node name = Syntax.declaredName(function);
        if (name == null) {
            follow(function, way);
        } else if (way.assumed().valueOf(function) == null) {
            boolean picks = !Declarations.parameters(function).isEmpty()
                    && function.file()
                                    .offsetsOf("return", function.start(), function.end())
                                    .size()
                            > 1;
            Way out = way.assuming(way.assumed().with(function, way.text()));
            written(Write.at(name), picks ? out.asOneOfSeveral() : out);
        }
    }

    private void written(@Nullable Write write, Way way) {
        Variable variable = write == null ? null : names.find(write.target());
        if (write == null || variable == null || !variable.has(write)) {
            boolean kept = write != null && write.replaces() && keepsQueryAsItIs(write.target());
            end(way, null, kept ? Destination.Fate.UNUSED : Destination.Fate.LOST);
        } else if (!way.assumed().hasRun(write)) {
            if (!read(variable, write, way.assuming(way.assumed().ran(write)))) {
                boolean alone = variable.writes().size() == 1;
                Text last = alone
                        ? way.text()
                        : evaluator.valueAtEnd(variable, way.assumed().ran(write));
                end(
                        last == null ? way : way.becoming(last, way.expression()),
                        null,
                        last == null ? Destination.Fate.LOST : Destination.Fate.UNUSED);
            }
        }
    }

    private boolean keepsQueryAsItIs(Node field) {
        return field.is(Kind.MEMBER)
                && Syntax.name(field).matches("(?i).*(?:query|stmt|statement|cql)")
                && uses.ofKey(field, null).stream().allMatch(this::isPassedOn);
    }

    /** Whether a read of a field leaves its text as it is, or is the formatting that gave it that text. */
    private boolean isPassedOn(Node read) {
        Node parent = read.parent();
        return Syntax.isAssignment(parent)
                ? !parent.is(Kind.APPEND)
                : parent.is(Kind.CALL) && (Callees.executes(parent) || Syntax.isAssignment(parent.parent()));
    }

    /** Follows each use of a variable that a write, or else a parameter's value, may reach. False if it has no use at all. */
    private boolean read(Variable variable, @Nullable Write write, Way way) {
        List<Node> references = uses.reads(variable);
        shared |= references.size() != 1 || !(variable.isLocal() || Uses.isPrivate(variable.declaration()));
        for (Node reference : write == null ? references : uses.reachedBy(write, variable)) {
            Text value = evaluator.valueAt(variable, reference, way.assumed());
            if (value != null && startsStatement.test(value)) {
                followAs(value, variable.isLocal() ? way.expression() : reference, Syntax.called(reference), way);
            }
        }
        return !references.isEmpty();
    }

    private void paired(Node value, Node pair, Way way) {
        Node holder = pair.parent();
        shared |= !holder.is(Kind.CALL);
        Node key = Syntax.first(pair);
        if (key == null || key.equals(value)) {
            return;
        }
        if (holder.is(Kind.CALL)) {
            argument(value, holder, way);
            return;
        }
        if (isBound(value, way)) {
            return;
        }
        if (holder.parent().is(Kind.PERCENT) || Syntax.name(key).isEmpty() || !holder.is(Kind.RECORD)) {
            end(way, null, Destination.Fate.LOST);
            return;
        }
        Node target = Syntax.target(
                holder.enclosing(holder.language().has(Trait.ASSIGNMENT_DECLARES) ? Kind.ASSIGN : Kind.DECLARE));
        int before = destinations.size();
        for (Node read : uses.ofKey(key, target == null ? null : names.find(target))) {
            Node from = Syntax.first(read);
            Node known = from == null ? null : names.literalOf(from);
            if (from != null
                    && known != null
                    && !Write.isOnlyWritten(read)
                    && (known.equals(holder) || !known.is(Kind.RECORD))) {
                follow(read, way.assuming(way.assumed().holding(from, holder)));
            }
        }
        if (destinations.size() == before) {
            end(way, null, Destination.Fate.UNUSED);
        }
    }

    private void listed(Node list, Way way) {
        Node outer = list.parent().is(Kind.CAST) ? list.parent() : list;
        Node applied = Syntax.appliedTo(outer);
        Node user = applied != null ? applied : outer.parent();
        if (user.is(Kind.PERCENT)) {
            compose(user, way);
            return;
        }
        Text joined = user.is(Kind.CALL) ? evaluator.stringCall(user, way.assumed()) : null;
        if (joined != null) {
            became(user, joined, way);
        } else if (!isBound(outer, way)) {
            end(way, null, way.text().string().strip().endsWith(";") ? Destination.Fate.UNUSED : Destination.Fate.LOST);
        }
    }

    private boolean isBound(Node value, Way way) {
        return new BoundValues(node -> evaluator.text(node, way.assumed()), startsStatement).include(value);
    }

    private void end(Way way, @Nullable Node call, Destination.Fate fate) {
        Node caller = way.caller();
        // A helper that formats what it is given serves many statements, and each belongs to its own call.
        boolean inHelper = caller != null
                && !way.expression().contains(literal)
                && way.expression().enclosing(Kind.FUNCTION).equals(names.functionOf(caller));
        destinations.add(new Destination(
                way.text(), caller != null && inHelper ? caller : way.expression(), literal, call, fate));
    }
}
