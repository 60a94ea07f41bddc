package io.cqlint.grammar.parser;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.RuleStopState;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.atn.Transition;
import org.jspecify.annotations.Nullable;

/**
 * Every place in the grammar that some tokens lead to. The parser commits to one reading; this follows all of them
 * through ANTLR's state graph, so it knows what may come next in a statement that is not finished.
 */
record GrammarWalk(List<Step> steps) {
    /** Ambiguous brackets multiply the readings. Real statements stay far below this. */
    private static final int MAX_PLACES = 2_000;

    static final GrammarWalk START =
            from(List.of(new Place(CqlParser._ATN.ruleToStartState[CqlParser.RULE_statement], null)));

    /** The rules that are in progress, innermost first. {@code resume} is in the rule that made the call. */
    record Calls(ATNState resume, @Nullable Calls outer) {
        int rule() {
            return resume.ruleIndex;
        }
    }

    /** A token that may come next. */
    record Step(Transition transition, @Nullable Calls calls) {
        int rule() {
            return transition.target.ruleIndex;
        }

        boolean takes(int type) {
            return transition.label().contains(type);
        }
    }

    private record Place(ATNState state, @Nullable Calls calls) {}

    boolean takes(int type) {
        return steps.stream().anyMatch(step -> step.takes(type));
    }

    GrammarWalk after(int type) {
        return from(steps.stream()
                .filter(step -> step.takes(type))
                .map(step -> new Place(step.transition().target, step.calls()))
                .toList());
    }

    private static GrammarWalk from(List<Place> places) {
        List<Step> steps = new ArrayList<>();
        Set<Place> seen = new HashSet<>();
        Deque<Place> pending = new ArrayDeque<>(places);
        while (!pending.isEmpty() && seen.size() < MAX_PLACES) {
            Place place = pending.poll();
            Calls calls = place.calls();
            if (!seen.add(place)) {
                continue;
            }
            if (place.state() instanceof RuleStopState) {
                if (calls != null) {
                    pending.add(new Place(calls.resume(), calls.outer()));
                }
                continue;
            }
            for (Transition transition : place.state().getTransitions()) {
                if (transition instanceof RuleTransition call) {
                    pending.add(new Place(call.target, new Calls(call.followState, calls)));
                } else if (transition.isEpsilon()) {
                    pending.add(new Place(transition.target, calls));
                } else {
                    steps.add(new Step(transition, calls));
                }
            }
        }
        return new GrammarWalk(steps);
    }
}
