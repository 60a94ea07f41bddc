package io.cqlint.workspace.schema;

import io.cqlint.grammar.tree.ObjectKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Decides which units make a schema together. Units that need nothing share one with their folder, unless they define
 * the same table, which makes them alternatives. Every other unit follows the nearest units that create what it needs.
 */
final class Grouping {
    /** Bounds the work in a folder of thousands of unrelated scripts, where one unit could be copied into them all. */
    private static final int MOST_GROUPS_PER_UNIT = 32;

    private final Providers providers;
    private final Set<Group> groups = new LinkedHashSet<>();
    private final Map<Unit, List<Group>> groupsOf = new HashMap<>();
    private final Map<Group, Map<Path, Group>> branches = new HashMap<>();
    private final Map<Group, Integer> trials = new HashMap<>();

    private Grouping(Providers providers) {
        this.providers = providers;
    }

    static List<Group> of(List<Unit> units, Providers providers) {
        Grouping grouping = new Grouping(providers);
        Map<String, List<Unit>> basesByPlace = new LinkedHashMap<>();
        List<Unit> addOns = new ArrayList<>();
        List<Unit> teardowns = new ArrayList<>();
        Set<Path> historicFolders = new HashSet<>();
        for (Unit unit : units) {
            if (unit.kind == Unit.Kind.TEARDOWN) {
                teardowns.add(unit);
            } else if (unit.chain != null && unit.chain.superseded()) {
                grouping.start(unit).serves = false;
            } else if (unit.needs.isEmpty() || providers.of(unit).isEmpty()) {
                String place = (unit.domain.isDeclared() ? ":" + unit.domain.name() : unit.folder.toString())
                        + unit.isCode()
                        + unit.test;
                basesByPlace.computeIfAbsent(place, key -> new ArrayList<>()).add(unit);
            } else {
                addOns.add(unit);
                if (!unit.isCode() && providers.alreadyInclude(unit)) {
                    historicFolders.add(unit.folder);
                }
            }
        }
        for (List<Unit> bases : basesByPlace.values()) {
            grouping.addBases(bases);
        }
        for (Unit unit : addOns.size() < 2 ? addOns : DependencyOrder.sort(addOns, providers::before)) {
            grouping.addOn(unit, historicFolders.contains(unit.folder));
        }
        for (Unit unit : teardowns) {
            unit.historic |= historicFolders.contains(unit.folder);
            grouping.addTrial(unit);
        }
        return new ArrayList<>(grouping.groups);
    }

    private void addBases(List<Unit> bases) {
        Group everything = new Group(bases.get(0));
        Set<Unit> contested = new HashSet<>();
        List<Unit> ordered = new ArrayList<>();
        int keyspaceCreators = 0;
        for (Unit unit : bases) {
            Set<Unit> rivals = everything.rivalsOf(unit);
            if (!rivals.isEmpty() || unit.footprint.cleansUp) {
                contested.add(unit);
                contested.addAll(rivals);
            }
            // One more rival teaches nothing, and would make a thousand copies of a script quadratic.
            if (rivals.size() < MOST_GROUPS_PER_UNIT) {
                everything.add(unit);
            }
            ordered.add(unit.footprint.createsKeyspace ? keyspaceCreators++ : ordered.size(), unit);
        }
        List<Unit> shared = new ArrayList<>(ordered);
        shared.removeIf(contested::contains);
        List<Group> alternatives = alternatives(ordered, contested);
        // Keyspaces and types go into each alternative. Tables that are not contested make a schema of their own.
        List<Unit> foundations = new ArrayList<>(alternatives.size() > MOST_GROUPS_PER_UNIT ? List.of() : shared);
        foundations.removeIf(unit -> unit.footprint.createsTable);
        if (!shared.isEmpty() && (alternatives.isEmpty() || foundations.size() < shared.size())) {
            gather(shared, List.of());
        }
        for (Group alternative : alternatives) {
            gather(foundations, alternative.units);
        }
    }

    private void gather(List<Unit> first, Collection<Unit> then) {
        List<Unit> units = new ArrayList<>(first);
        units.addAll(then);
        Group group = register(new Group(units.get(0)));
        for (Unit unit : units) {
            join(group, unit);
        }
    }

    /** Puts each contested unit with the first others that it can live with. One that cleans up lives alone. */
    private static List<Group> alternatives(List<Unit> units, Set<Unit> contested) {
        List<Group> alternatives = new ArrayList<>();
        List<Group> alone = new ArrayList<>();
        for (Unit unit : units) {
            if (contested.contains(unit)) {
                List<Group> kin = unit.footprint.cleansUp ? alone : alternatives;
                int at = unit.footprint.cleansUp ? kin.size() : Math.max(0, kin.size() - MOST_GROUPS_PER_UNIT);
                while (at < kin.size() && !kin.get(at).accepts(unit)) {
                    at++;
                }
                if (at == kin.size()) {
                    kin.add(new Group(unit));
                }
                kin.get(at).add(unit);
            }
        }
        alternatives.addAll(alone);
        return alternatives;
    }

    private void addOn(Unit unit, boolean besideHistoricUnit) {
        boolean rivalsProvider = false;
        for (Unit provider : providers.of(unit)) {
            rivalsProvider |= unit.conflictsWith(provider);
        }
        List<Group> targets = targets(unit);
        unit.historic = !unit.isCode() && (besideHistoricUnit || rivalsProvider);
        if (targets.isEmpty() || rivalsProvider) {
            // It stands on its own as well, so that its own definitions count.
            start(unit);
        }
        for (Group target : targets) {
            supply(target, unit);
            Set<Unit> rivals = target.rivalsOf(unit);
            boolean foreign = (unit.test && !target.test) || (!unit.isCode() && !unit.domain.is(target.domain));
            // An example in the manual that drops a column says nothing about the product's schema.
            boolean strayDrop = unit.kind == Unit.Kind.SCRIPT
                    && !unit.historic
                    && unit.footprint.destroys
                    && !unit.domain.isDeclared()
                    && !unit.folder.equals(target.folder);
            boolean branch = foreign
                    || strayDrop
                    || unit.footprint.cleansUp
                    || (!rivals.isEmpty() && !rivalsProvider && !unit.historic);
            join(branch ? branch(target, unit, rivalsProvider ? Set.of() : rivals) : target, unit);
        }
    }

    /** The groups that have most of what the unit needs. Tables count for more than types, which are often shared. */
    private List<Group> targets(Unit unit) {
        Map<Group, Integer> scores = new LinkedHashMap<>();
        for (ObjectName need : unit.needs) {
            for (Group group : groupsWith(unit, need)) {
                scores.merge(group, need.kind() == ObjectKind.TABLE ? Providers.TIER : 1, Integer::sum);
            }
        }
        List<Group> best = Nearness.best(new ArrayList<>(scores.keySet()), group -> scores.getOrDefault(group, 0));
        List<Group> targets = new ArrayList<>();
        for (Group group : best) {
            // Of groups that each have another part of the needs, one is enough: it is supplied with the rest.
            if (targets.size() < MOST_GROUPS_PER_UNIT
                    && (targets.isEmpty() || !targets.get(0).accepts(group) || sharesUnit(targets.get(0), group))) {
                targets.add(group);
            }
        }
        return targets;
    }

    private static boolean sharesUnit(Group a, Group b) {
        return !Collections.disjoint(a.units, b.units);
    }

    private Set<Group> groupsWith(Unit unit, ObjectName need) {
        Set<Group> found = new LinkedHashSet<>();
        for (Unit provider : providers.of(unit, need)) {
            found.addAll(groupsOf.getOrDefault(provider, List.of()));
        }
        return found;
    }

    /** Brings in the groups that create what the unit needs and the target lacks. */
    private void supply(Group target, Unit unit) {
        for (ObjectName need : unit.needs) {
            for (Group other : groupsWith(unit, need)) {
                if (target.creates(need) || !target.accepts(other)) {
                    continue;
                }
                boolean merge = !unit.isCode()
                        && unit.test == target.test
                        && other.context.isEmpty()
                        && target.context.isEmpty()
                        && other.code == target.code
                        && other.test == target.test
                        && other.domain.is(target.domain);
                for (Unit moved : other.units) {
                    if (merge) {
                        groupsOf.getOrDefault(moved, new ArrayList<>()).remove(other);
                        join(target, moved);
                    } else {
                        target.addContext(moved);
                    }
                }
                if (merge) {
                    groups.remove(other);
                }
            }
        }
    }

    /** A copy of a group for units that must not change the original. The units of one folder share it if they can. */
    private Group branch(Group trunk, Unit unit, Set<Unit> without) {
        Map<Path, Group> byFolder = branches.computeIfAbsent(trunk, key -> new HashMap<>());
        Group branch = byFolder.get(unit.folder);
        boolean own = !without.isEmpty() || unit.footprint.cleansUp;
        if (branch == null || own || !groups.contains(branch) || !branch.accepts(unit)) {
            branch = register(new Group(unit));
            if (!own) {
                byFolder.put(unit.folder, branch);
            }
        }
        for (Unit other : branch.context.size() == trunk.units.size() ? Set.<Unit>of() : trunk.units) {
            if (!without.contains(other)) {
                branch.addContext(other);
            }
        }
        return branch;
    }

    /** Runs a teardown script on copies of the schemas that it concerns. */
    private void addTrial(Unit unit) {
        List<Group> targets = targets(unit);
        targets.removeIf(target -> trials.merge(target, 1, Integer::sum) > MOST_GROUPS_PER_UNIT);
        if (targets.isEmpty()) {
            unit.historic = true;
            start(unit).serves = false;
        }
        for (Group target : targets) {
            Group trial = register(new Group(unit));
            trial.serves = false;
            for (Unit other : target.units) {
                trial.addContext(other);
            }
            trial.add(unit);
        }
    }

    private Group start(Unit unit) {
        Group group = register(new Group(unit));
        join(group, unit);
        return group;
    }

    private Group register(Group group) {
        groups.add(group);
        return group;
    }

    private void join(Group group, Unit unit) {
        if (!group.units.contains(unit)) {
            group.add(unit);
            groupsOf.computeIfAbsent(unit, key -> new ArrayList<>(1)).add(group);
        }
    }
}
