package io.cqlint.extraction.reach;

import io.cqlint.extraction.code.index.Modules;
import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.code.index.Sources;
import io.cqlint.extraction.code.syntax.Kind;
import io.cqlint.extraction.code.syntax.Node;
import io.cqlint.extraction.code.syntax.Syntax;
import io.cqlint.extraction.code.value.Names;
import io.cqlint.extraction.code.value.Variable;
import io.cqlint.extraction.code.value.Write;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows code back through what uses it. A doubt always comes out as {@link Reach#OFTEN}. */
public final class ReachSearch {
    private static final int MAX_STEPS = 40;
    private static final Pattern PREPARES = Pattern.compile("(?i)\\bprepare(?:Async)?\\(");
    private static final Pattern EXECUTES = Pattern.compile("(?i)execute\\w*+\\(");
    private static final Pattern PRINTS = Pattern.compile("\\b(?:print|console\\.(?:log|table))\\(");

    private final Source home;
    private final Modules modules;
    private final Names names;
    private final Callers callers;
    private final Predicate<String> isOneOff;

    /** By function, or by the name of a field. */
    private final Map<Node, Reach> known = new HashMap<>();

    /** Those that the current search has met. One that it is still in adds no callers when it is met again. */
    private final Map<Node, Reach> seen = new HashMap<>();

    private int depth;

    /** @param isOneOff whether a function's name or a file's path says that an operator runs it */
    public ReachSearch(Sources project, Source home, Predicate<String> isOneOff) {
        this.isOneOff = isOneOff;
        this.home = home;
        this.modules = new Modules(project, home);
        this.names = new Names(modules);
        this.callers = new Callers(modules, names);
    }

    public Reach at(int offset) {
        seen.clear();
        return ofPlace(modules.parse(home).at(offset));
    }

    private Reach ofPlace(Node place) {
        Node holder = holderOf(place);
        if (holder != null) {
            return once(holder, this::ofHolder);
        }
        Node routine = place.outermost(Kind.FUNCTION);
        if (routine.isRoot() && !place.enclosing(Kind.CLASS).is(Kind.CLASS) && !repeats(place, routine)) {
            return once(routine, this::ofTopLevel);
        }
        return ofCall(place);
    }

    /** The constant or field that keeps a statement, as text or prepared, for other code to run. */
    private @Nullable Node holderOf(Node place) {
        Node write = place;
        while (!write.isRoot() && !write.is(Kind.FUNCTION) && !Syntax.isAssignment(write)) {
            write = write.parent();
        }
        Node target = Syntax.isAssignment(write) ? Syntax.target(write) : null;
        Node value = target == null ? null : Syntax.value(write);
        if (target == null || value == null || !(target.is(Kind.NAME) || target.is(Kind.MEMBER))) {
            return null;
        }
        boolean keeps = value.is(Kind.STRING)
                || value.is(Kind.CONCAT)
                || (value.is(Kind.CALL) && PREPARES.matcher(value.text()).find());
        Variable variable = keeps ? names.find(target) : null;
        return variable == null || variable.isLocal() ? null : variable.declaration();
    }

    private Reach ofHolder(Node name) {
        Reach most = callers.isTooCommon(name)
                ? Reach.OFTEN
                : mostOf(name, read -> Write.isOnlyWritten(read) ? Reach.UNCALLED : ofPlace(read));
        return most == Reach.UNCALLED && !callers.isInProgram(name) ? Reach.OFTEN : most;
    }

    /** A statement outside any function is a constant, unless its file is a script. */
    private Reach ofTopLevel(Node root) {
        boolean script = !callers.isUsedElsewhere(modules.sourceOf(root.file()))
                && !EntryPoints.takesRequest(root)
                && PRINTS.matcher(root.text()).find();
        return script ? Reach.ONCE : Reach.OFTEN;
    }

    /** Only what a search ends with is final: on its way, it leaves out the callers that it is still in. */
    private Reach once(Node key, Function<Node, Reach> search) {
        Reach reach = known.containsKey(key) ? known.get(key) : seen.putIfAbsent(key, Reach.UNCALLED);
        if (reach == null) {
            depth++;
            reach = seen.size() > MAX_STEPS ? Reach.OFTEN : search.apply(key);
            (--depth == 0 ? known : seen).put(key, reach);
        }
        return reach;
    }

    private Reach ofFunction(Node function) {
        Node declared = Callers.nameOf(function);
        String name = declared == null ? "" : Syntax.name(declared);
        String path = modules.sourceOf(function.file()).relativePath();
        if (isOneOff.test(name) || (!function.file().equals(modules.parse(home)) && isOneOff.test(path))) {
            return Reach.ONCE;
        }
        Reach most;
        if (Syntax.isArgument(function)) {
            most = EntryPoints.ofHandler(function);
        } else if (declared == null || EntryPoints.isCalledFromOutside(function, name, callers)) {
            most = EntryPoints.namesAdmin(name) && EntryPoints.isRouted(function)
                    ? Reach.NAMED_FOR_ADMINS
                    : Reach.OFTEN;
        } else {
            most = ofNamed(function, declared);
        }
        if (EntryPoints.isGuardedForAdmins(function)) {
            return most.atMost(Reach.FOR_ADMINS);
        }
        return EntryPoints.namesAdmin(path) || EntryPoints.isNamedForAdmins(function)
                ? most.atMost(Reach.NAMED_FOR_ADMINS)
                : most;
    }

    private Reach ofNamed(Node function, Node declared) {
        Reach most = Callers.MAINS.contains(Syntax.name(declared))
                ? Reach.ONCE
                : callers.isTooCommon(declared) ? Reach.OFTEN : mostOf(declared, this::ofReference);
        if (most == Reach.UNCALLED) {
            return callers.isInProgram(function) && !EntryPoints.mayServeLibrary(function, callers)
                    ? most
                    : Reach.OFTEN;
        }
        // What is prepared and kept is run later, by other code.
        boolean keeps = PREPARES.matcher(function.text()).find()
                && !EXECUTES.matcher(function.text()).find();
        return keeps ? Reach.OFTEN : most;
    }

    private Reach mostOf(Node declared, Function<Node, Reach> ofUse) {
        Reach[] most = {Reach.UNCALLED};
        boolean often = callers.of(declared).map(ofUse).anyMatch(reach -> {
            most[0] = most[0].or(reach);
            return reach == Reach.OFTEN;
        });
        return often ? Reach.OFTEN : most[0];
    }

    private Reach ofReference(Node reference) {
        return Syntax.called(reference).is(Kind.CALL) ? ofCall(reference) : EntryPoints.ofHandler(reference);
    }

    private Reach ofCall(Node call) {
        Node caller = call.outermost(Kind.FUNCTION);
        Reach reach = caller.isRoot() ? Reach.ONCE : once(caller, this::ofFunction);
        boolean inField = caller.isRoot() && call.enclosing(Kind.CLASS).is(Kind.CLASS);
        return reach == Reach.ONCE && (inField || repeats(call, caller)) ? Reach.OFTEN : reach;
    }

    /** Whether a loop or a callback stands between a node and its routine. The loops of a one-off job end with it. */
    private boolean repeats(Node node, Node routine) {
        if ((!routine.isRoot() && isOneOff.test(Syntax.name(routine)))
                || isOneOff.test(modules.sourceOf(node.file()).relativePath())) {
            return false;
        }
        for (Node outer = node; !outer.equals(routine) && !outer.isRoot(); outer = outer.parent()) {
            if (outer.is(Kind.LOOP) || outer.is(Kind.FUNCTION)) {
                return true;
            }
        }
        return false;
    }
}
