package io.cqlint.workspace.target;

import io.cqlint.analysis.target.Target;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The signs found for each server, at most one of each kind, since two of a kind are not independent. */
final class Signs {
    enum Kind {
        DEPENDENCY,
        IMAGE,
        /** A command or a settings file that only that server has. It counts only beside its syntax. */
        TOOL,
        DUMP,
        /** One of DSE's. It counts only beside a query on its column. */
        SEARCH_INDEX,
        SYNTAX
    }

    private final Map<Target, Map<Kind, String>> byTarget = new EnumMap<>(Target.class);

    /** @param where worded to follow "from" */
    void add(Target target, Kind kind, String where) {
        byTarget.computeIfAbsent(target, key -> new EnumMap<>(Kind.class)).putIfAbsent(kind, where);
    }

    /** The servers that have some sign but not yet enough, so that it is worth searching the CQL for their syntax. */
    List<Target> undecided() {
        List<Target> targets = new ArrayList<>(byTarget.keySet());
        targets.remove(Target.DEFAULT);
        for (Target target : byTarget.keySet()) {
            if (isConvincing(target)) {
                targets.remove(target);
            }
        }
        return targets;
    }

    /**
     * The server with convincing signs; null if there is none, or a tie. Another vendor's outranks a Cassandra release,
     * since its dumps look like Cassandra's.
     */
    @Nullable
    Target winner() {
        List<Target> vendors = new ArrayList<>();
        List<Target> releases = new ArrayList<>();
        for (Target target : byTarget.keySet()) {
            if (isConvincing(target)) {
                (target.isVendor() ? vendors : releases).add(target);
            }
        }
        List<Target> best = vendors.isEmpty() ? releases : vendors;
        return best.size() == 1 ? best.get(0) : null;
    }

    /** The one vendor that has a dependency or an image, with no other server's image against it; else null. */
    @Nullable
    Target suspect() {
        List<Target> vendors = new ArrayList<>();
        for (Map.Entry<Target, Map<Kind, String>> signs : byTarget.entrySet()) {
            boolean used = signs.getValue().containsKey(Kind.DEPENDENCY)
                    || signs.getValue().containsKey(Kind.IMAGE);
            if (used && signs.getKey().isVendor() && !hasRivalImage(signs.getKey())) {
                vendors.add(signs.getKey());
            }
        }
        return vendors.size() == 1 ? vendors.get(0) : null;
    }

    List<String> of(Target target) {
        return new ArrayList<>(byTarget.getOrDefault(target, Map.of()).values());
    }

    /**
     * Two kinds of sign convince if one is the CQL's syntax. A dependency and an image do too, unless there is also
     * another server's image.
     */
    private boolean isConvincing(Target target) {
        Map<Kind, String> signs = byTarget.getOrDefault(target, Map.of());
        if (signs.containsKey(Kind.SYNTAX)) {
            return signs.size() > 1;
        }
        return signs.containsKey(Kind.DEPENDENCY) && signs.containsKey(Kind.IMAGE) && !hasRivalImage(target);
    }

    boolean hasRivalImage(Target target) {
        for (Map.Entry<Target, Map<Kind, String>> other : byTarget.entrySet()) {
            if (other.getKey() != target && other.getValue().containsKey(Kind.IMAGE)) {
                return true;
            }
        }
        return false;
    }
}
