package io.cqlint.extraction.code.trace;

import io.cqlint.extraction.code.flow.Uses;
import io.cqlint.extraction.code.syntax.Declarations;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.syntax.Trait;
import io.cqlint.extraction.code.value.Budget;
import io.cqlint.extraction.code.value.Names;
import io.cqlint.extraction.code.value.Variable;
import io.cqlint.extraction.code.value.Write;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows an object through variables, fields, loops and the project's functions, and tells an {@link Observer} of each
 * use. Unlike a string's flow, it never guesses: a use that may be of another object is not told.
 */
public final class Tracer<S> {
    private final Names names;
    private final Uses uses;
    private final Members members;
    private final Inheritance inheritance;
    private final Constructors constructors;
    private final Observer<S> observer;
    private final Budget budget = new Budget();
    private final Set<Trail<S>> seen = new HashSet<>();

    public Tracer(Names names, Uses uses, Members members, Observer<S> observer) {
        this.names = names;
        this.uses = uses;
        this.members = members;
        this.constructors = members.constructors();
        this.inheritance = members.inheritance();
        this.observer = observer;
    }

    public void follow(Trail<S> trail) {
        if (seen.add(trail)) {
            budget.enter();
            step(trail);
            budget.leave();
        }
    }

    private void step(Trail<S> trail) {
        Node node = trail.node();
        Node parent = node.parent();
        Node applied = parent.is(Kind.INDEX) && node.equals(Syntax.first(parent)) ? parent : Syntax.appliedTo(node);
        if (applied != null) {
            observer.applied(trail, applied);
            return;
        }
        switch (parent.kind()) {
            case CAST -> follow(trail.to(parent));
            case BRANCH -> {
                if (!node.language().isCondition(node)) {
                    follow(trail.to(parent).chosenAt(parent));
                }
            }
            case DECLARE, ASSIGN -> assigned(trail, parent);
            case LOOP -> iterated(trail, parent);
            case CALL -> passed(trail, parent);
            case RETURN -> returned(trail, parent.enclosing(Kind.FUNCTION));
            case FUNCTION -> returned(trail, parent);
            case STATEMENT -> observer.discarded(trail);
            case BLOCK -> {
                if (node.language().has(Trait.BLOCKS_YIELD) && node.equals(Syntax.last(parent))) {
                    follow(trail.to(parent));
                } else {
                    observer.discarded(trail);
                }
            }
            default -> {
                if (parent.is(Kind.PAIR) && parent.parent().is(Kind.CALL)) {
                    passed(trail, parent.parent());
                } else {
                    observer.embedded(trail);
                }
            }
        }
    }

    private void assigned(Trail<S> trail, Node statement) {
        Node target = Syntax.target(statement);
        if (target != null && target.is(Kind.PATTERN)) {
            observer.unpacked(trail, target);
            return;
        }
        Write write = target == null || !trail.node().equals(Syntax.value(statement)) ? null : Write.at(target);
        Variable variable = write == null ? null : names.find(write.target());
        if (variable == null || !variable.isLocal()) {
            observer.escaped(trail);
        }
        if (write == null
                || variable == null
                || !variable.has(write)
                || variable.writes().size() > Reaching.MAX_USES) {
            observer.escaped(trail);
            return;
        }
        boolean appended = variable.writes().stream().anyMatch(other -> !other.replaces());
        // A field that keeps one of several objects is read by code that may know which.
        boolean mixed = trail.choice() != null && variable.scope().is(Kind.CLASS);
        if (!mixed && !(appended && observer.isText(trail.state()))) {
            read(trail, write, variable);
        }
    }

    private void read(Trail<S> trail, Write write, Variable variable) {
        List<Write> sources = Reaching.sources(variable);
        boolean sole = sources.size() <= 1 && variable.parameter() == null;
        for (Node read : uses.reads(variable)) {
            if (!variable.declaration().equals(members.declarationOf(read, 0))) {
                continue;
            }
            boolean near = read.enclosing(Kind.FUNCTION).equals(write.routine());
            if (sole && (!near || !variable.isLocal())) {
                visit(variable.isLocal() ? trail : new Trail<>(read, trail.state(), null, trail.choice()), read);
            } else if (!near) {
                observer.escaped(trail);
            } else if (Reaching.reaches(write, read, variable)) {
                boolean rivalled = variable.parameter() != null
                        || sources.stream()
                                .anyMatch(other -> !other.equals(write) && Reaching.reaches(other, read, variable));
                visit(rivalled && sources.contains(write) ? trail.chosenAt(write.statement()) : trail, read);
            }
        }
    }

    private void visit(Trail<S> trail, Node read) {
        Node choice = trail.choice();
        if (choice == null || !Guards.decide(read, choice)) {
            follow(trail.to(read));
        } else if (!onlySetsOption(trail, read)) {
            observer.escaped(trail);
        }
    }

    /** As in {@code statement = statement.setPageSize(10)}, which hands the object to nobody. */
    private boolean onlySetsOption(Trail<S> trail, Node read) {
        Node call = Syntax.appliedTo(read);
        if (call == null || !call.is(Kind.CALL) || !observer.onlySetsOption(trail.state(), call)) {
            return false;
        }
        Node target = call.parent().is(Kind.ASSIGN) ? Syntax.target(call.parent()) : null;
        return (target != null && target.text().equals(read.text()) ? call.parent() : call)
                .parent()
                .is(Kind.STATEMENT);
    }

    /** Follows a value into the field of a struct that it is put in, if its file declares and sets that name only once. */
    public void followField(Trail<S> trail) {
        Node entry = trail.node().parent();
        Node key = Syntax.first(entry);
        if (key == null || !entry.parent().is(Kind.RECORD) || trail.choice() != null) {
            return;
        }
        StructFields.readsOf(key).forEach(read -> follow(new Trail<>(read, trail.state(), null, null)));
    }

    private void iterated(Trail<S> trail, Node loop) {
        S element = observer.elementOf(trail.state());
        observer.escaped(trail);
        for (Node child : loop.children()) {
            if (element != null && child.start() < trail.node().start()) {
                if (child.is(Kind.PATTERN)) {
                    observer.unpacked(trail.to(child, element), child);
                } else if (child.is(Kind.NAME) && Syntax.isBinder(child)) {
                    // A clause of a comprehension has no body of its own.
                    bind(
                            trail.to(child, element),
                            child,
                            trail.node().equals(Syntax.last(loop)) ? loop.parent() : loop);
                }
            }
        }
    }

    /** Follows the reads of a name that holds the object throughout a piece of code. */
    public void bind(Trail<S> trail, Node name, Node scope) {
        List<Node> reads = new ArrayList<>();
        for (Node reference : Names.references(scope, name.text())) {
            if (!reference.is(Kind.NAME)
                    || reference.equals(name)
                    || isShadowed(reference, scope)
                    || !Syntax.called(reference).equals(reference)) {
                continue;
            }
            Write write = Write.at(reference);
            if (write != null && (write.replaces() ? !Reaching.isDerived(write) : observer.isText(trail.state()))) {
                observer.escaped(trail);
                return;
            }
            if (write == null || !write.replaces()) {
                reads.add(reference);
            }
        }
        reads.forEach(read -> visit(trail, read));
    }

    private static boolean isShadowed(Node reference, Node scope) {
        for (Node node = reference.parent(); !node.contains(scope); node = node.parent()) {
            if (node.is(Kind.FUNCTION)
                    && Declarations.parameters(node).stream()
                            .anyMatch(parameter -> parameter.text().equals(reference.text()))) {
                return true;
            }
        }
        return false;
    }

    /** Follows the object into one parameter of a function that a library calls back. */
    public void callBack(Trail<S> trail, Node callback, int position) {
        Node self = trail.self();
        Node own = self == null ? null : inheritance.callbackIn(callback, self);
        Node function = own != null ? own : members.functionIn(callback);
        List<Node> parameters = function == null ? List.of() : Declarations.parameters(function);
        observer.escaped(trail);
        if (function != null && position < parameters.size() && isPlain(parameters.get(position), function)) {
            bind(
                    function.equals(callback)
                            ? trail
                            : new Trail<>(callback, trail.state(), null, function, own == null ? null : self),
                    parameters.get(position),
                    function);
        }
    }

    /** Whether no parameter up to this one is taken apart by a pattern, which would shift their positions. */
    private static boolean isPlain(Node parameter, Node function) {
        return Declarations.parameters(function).stream()
                .noneMatch(other -> other.start() <= parameter.start()
                        && (other.parent().is(Kind.PATTERN) || Operands.isVariadic(other)));
    }

    private void passed(Trail<S> trail, Node call) {
        if (observer.passed(trail, call)) {
            return;
        }
        Node self = trail.self() != null && inheritance.isOnSelf(call, trail.self()) ? trail.self() : null;
        boolean constructs = Members.isConstruction(call) && !observer.isText(trail.state());
        Node function = constructs
                ? constructors.of(call)
                : self == null ? members.functionOf(call) : inheritance.functionOf(call, self);
        List<Node> parameters =
                function == null || isInside(trail.frame(), function) ? List.of() : Declarations.parameters(function);
        for (int i = 0; function != null && i < parameters.size(); i++) {
            boolean hasBody = Syntax.last(function) != null
                    && !Objects.requireNonNull(Syntax.last(function)).is(Kind.PARAMETERS);
            if (hasBody
                    && trail.node().equals(Declarations.argumentFor(call, parameters, i))
                    && isPlain(parameters.get(i), function)) {
                Frame frame = new Frame(call, function, trail.frame(), trail.choice());
                // Where only one call makes a class's objects, a field that keeps the argument can hold no other.
                boolean sole = constructs
                        && trail.choice() == null
                        && constructors.isOnlyOne(call)
                        && !uses.hasHeirs(Syntax.name(call));
                bind(
                        new Trail<>(trail.node(), trail.state(), frame, sole ? null : function, self),
                        parameters.get(i),
                        function);
                return;
            }
        }
        observer.escaped(trail);
    }

    private static boolean isInside(@Nullable Frame frame, Node function) {
        return frame != null && (frame.function().equals(function) || isInside(frame.caller(), function));
    }

    private void returned(Trail<S> trail, Node function) {
        Frame frame = trail.frame();
        boolean onlyWayOut = hasOneResult(function);
        if (frame != null && frame.function().equals(function)) {
            Trail<S> back = new Trail<>(
                    frame.call(), trail.state(), frame.caller(), onlyWayOut ? frame.choice() : frame.call());
            if (Members.callbackified(frame.call()) == null) {
                follow(back);
            } else {
                callBack(back, Objects.requireNonNull(Syntax.last(frame.call())), 1);
            }
            return;
        }
        observer.escaped(trail);
        Node name = function.isRoot() ? null : Syntax.declaredName(function);
        // With several ways out, the caller's arguments may decide which object it gets.
        if (name != null && onlyWayOut && trail.choice() == null && !observer.isText(trail.state())) {
            for (Node reference : Names.references(function.file().root(), name.text())) {
                Node call = Syntax.called(reference);
                if (call.is(Kind.CALL) && function.equals(members.functionOf(call))) {
                    follow(new Trail<>(call, trail.state(), null, null));
                }
            }
            returnedToAncestors(trail, function);
        }
    }

    /** Follows what an override yields into the inherited code that calls it. An heir could replace any step of that code. */
    private void returnedToAncestors(Trail<S> trail, Node method) {
        Node type = method.enclosing(Kind.CLASS);
        for (Node call : inheritance.inheritedCallsOf(method)) {
            if (!uses.hasHeirs(Syntax.name(type))) {
                // That code serves other classes too, so a condition there may be about which one it has.
                visit(new Trail<>(call, trail.state(), null, call.enclosing(Kind.FUNCTION), type), call);
            }
        }
    }

    /** Whether one expression gives all that a function yields, also from inside a {@code try}. */
    private static boolean hasOneResult(Node function) {
        return Declarations.result(function) != null
                || (function.is(Kind.FUNCTION)
                        && !function.language().has(Trait.BLOCKS_YIELD)
                        && function.file()
                                        .offsetsOf("return", function.start(), function.end())
                                        .size()
                                == 1);
    }
}
