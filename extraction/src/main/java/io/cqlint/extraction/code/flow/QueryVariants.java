package io.cqlint.extraction.code.flow;

import io.cqlint.analysis.source.Location;
import io.cqlint.extraction.code.value.Assumptions;
import io.cqlint.extraction.code.value.BranchTest;
import io.cqlint.extraction.code.value.Branches;
import io.cqlint.extraction.code.value.Budget;
import io.cqlint.extraction.code.value.Text;
import io.cqlint.grammar.parser.ScriptParser;
import io.cqlint.grammar.tree.ParsedStatement;
import io.cqlint.grammar.tree.Span;
import io.cqlint.grammar.tree.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The forms of a query that has clauses added in branches: one for each way through them. Where it cannot be told which ways
 * exist, or there are too many, each clause is read alone, in a form that is open.
 */
public final class QueryVariants {
    public static final int MOST = 32;

    /** What a statement comes to under some assumptions, and the choices that those leave open. */
    public record Forms(List<Destination> destinations, List<Branches.Choice> choices) {
        public static Forms ofStrings(List<Destination> strings) {
            return new Forms(
                    strings,
                    strings.stream()
                            .flatMap(string -> string.text().pieces().stream())
                            .map(Text.Piece::choice)
                            .filter(Objects::nonNull)
                            .distinct()
                            .toList());
        }
    }

    private final Function<Assumptions, Forms> build;
    private final List<Destination> found = new ArrayList<>();
    private int ways;

    private QueryVariants(Function<Assumptions, Forms> build) {
        this.build = build;
    }

    /** @param undecided what {@code build} gives when nothing is assumed */
    public static List<Destination> of(Forms undecided, Function<Assumptions, Forms> build) {
        if (undecided.choices().isEmpty()) {
            return undecided.destinations();
        }
        QueryVariants variants = new QueryVariants(build);
        List<Destination> forms;
        try {
            forms = variants.addEveryWay(undecided, Assumptions.NONE)
                    ? withoutNonsense(variants.found)
                    : variants.eachAlone(undecided);
        } catch (Budget.Exceeded e) {
            return undecided.destinations();
        }
        return forms.isEmpty()
                ? undecided.destinations()
                : forms.stream().map(form -> form.with(form.text().asVariant())).toList();
    }

    /** False if the ways cannot be listed. */
    private boolean addEveryWay(Forms forms, Assumptions assumed) {
        Branches.Choice choice = forms.choices().stream()
                .filter(one -> one.isMade(assumed) == null)
                .findFirst()
                .orElse(null);
        if (choice == null) {
            found.addAll(forms.destinations());
            return ++ways <= MOST;
        }

        int next = 0;
        while (choice.holds(choice.needs().get(next), assumed)) {
            next++;
        }
        BranchTest.Outcome need = choice.needs().get(next);
        List<BranchTest.Outcome> outer = choice.needs().subList(0, next);
        boolean free = need.test().isSteady()
                && assumed.outcomes().size() < MOST
                && Stream.concat(choice.given().stream(), assumed.outcomes().stream())
                        .noneMatch(
                                known -> !outer.contains(known) && known.test().bearsOn(need.test()));
        // After `if (m == 1) ... else if (m == 2) ...`, there may be no third value.
        boolean mayBeLastCase = next == choice.needs().size() - 1
                && !choice.hasAlternative()
                && outer.stream().anyMatch(known -> known.test().bearsOn(need.test()));
        return free && addWays(assumed.having(need)) && (mayBeLastCase || addWays(assumed.having(need.opposite())));
    }

    private boolean addWays(Assumptions assumed) {
        return addEveryWay(build.apply(assumed), assumed);
    }

    private List<Destination> eachAlone(Forms undecided) {
        List<Destination> forms = new ArrayList<>();
        for (Branches.Choice choice : undecided
                .choices()
                .subList(0, Math.min(MOST, undecided.choices().size()))) {
            Assumptions made = Assumptions.NONE;
            for (BranchTest.Outcome need : choice.needs()) {
                made = made.having(need);
            }
            for (Destination form : build.apply(made).destinations()) {
                forms.add(form.with(form.text().opened()));
            }
        }
        forms.removeIf(form -> !parses(form));
        return forms;
    }

    /**
     * A form that is not CQL, such as one with two WHEREs, is taken for a way that the callers rule out. It is kept only
     * for a clause that no way makes sense of. If no form is CQL, none is kept.
     */
    private static List<Destination> withoutNonsense(List<Destination> forms) {
        Map<Boolean, List<Destination>> byParsing =
                forms.stream().collect(Collectors.partitioningBy(QueryVariants::parses));
        List<Destination> kept = new ArrayList<>(byParsing.getOrDefault(true, List.of()));
        Set<Location> covered = new HashSet<>();
        kept.forEach(form -> covered.addAll(origins(form)));
        List<Destination> broken =
                new ArrayList<>(kept.isEmpty() ? List.of() : byParsing.getOrDefault(false, List.of()));
        broken.sort(Comparator.comparingInt(form -> form.text().string().length()));
        for (Destination form : broken) {
            if (covered.addAll(origins(form))) {
                kept.add(form);
            }
        }
        return kept;
    }

    private static List<Location> origins(Destination form) {
        return form.text().pieces().stream().map(Text.Piece::origin).toList();
    }

    private static boolean parses(Destination form) {
        // Python's markers are still as they are written.
        String text = form.text().string().replaceAll("%(?:\\(\\w++\\))?s", "?");
        boolean open = form.text().isOpen()
                || form.fate() == Destination.Fate.LOST
                || !form.text().isKnown();
        ParsedStatement parsed = new ScriptParser(text, new Span(0, text.length()), open).next();
        return parsed != null && parsed.errors().isEmpty() && !(parsed.tree() instanceof Statement.Unread);
    }
}
