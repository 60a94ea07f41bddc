package io.cqlint.workspace.schema;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** Units that are replayed into one schema, in order. */
final class Group {
    final Set<Unit> units = new LinkedHashSet<>();
    /** Those that are here only for the others to build on. They are judged in another group. */
    final Set<Unit> context = new HashSet<>();

    final FileSet fileSet;
    final Path folder;
    final boolean test;
    final boolean code;
    /**
     * Whether queries are judged on its schema. They are not for a trial run of scripts that undo, or for migrations
     * that a baseline replaced.
     */
    boolean serves = true;
    /** Whether something that is not read may create tables before its units run. */
    boolean partial;

    private final ObjectIndex<Unit> creators = new ObjectIndex<>();

    /** An empty group with the unit's traits. */
    Group(Unit like) {
        this.fileSet = like.fileSet;
        this.folder = like.folder;
        this.test = like.test;
        this.code = like.isCode();
    }

    void add(Unit unit) {
        if (units.add(unit)) {
            for (Footprint.Creation creation : unit.footprint.creations) {
                creators.add(creation.name(), unit);
            }
        }
    }

    void addContext(Unit unit) {
        if (!units.contains(unit)) {
            context.add(unit);
            add(unit);
        }
    }

    /** A copy that ends with the given unit, and has all its units only as context. */
    Group upTo(Unit last) {
        Group copy = new Group(last);
        copy.partial = partial;
        for (Unit unit : units) {
            copy.addContext(unit);
            if (unit.equals(last)) {
                break;
            }
        }
        return copy;
    }

    boolean creates(ObjectName name) {
        return creators.has(name);
    }

    /** The units here that define something which this one defines differently. */
    Set<Unit> rivalsOf(Unit unit) {
        Set<Unit> tried = new HashSet<>();
        Set<Unit> rivals = new HashSet<>();
        for (Footprint.Creation creation : unit.footprint.creations) {
            for (Unit other : creators.find(creation.name())) {
                if (!other.equals(unit) && tried.add(other) && unit.conflictsWith(other)) {
                    rivals.add(other);
                }
            }
        }
        return rivals;
    }

    boolean accepts(Unit unit) {
        return rivalsOf(unit).isEmpty();
    }

    boolean accepts(Group other) {
        for (Unit unit : other.units) {
            if (!accepts(unit)) {
                return false;
            }
        }
        return true;
    }
}
