package io.cqlint.workspace.schema;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Values by the name of an object, allowing for keyspaces that are not named. */
final class ObjectIndex<T> {
    private record Slot<T>(ObjectName name, T value) {}

    private final Map<String, List<Slot<T>>> byName = new HashMap<>();

    void add(ObjectName name, T value) {
        List<Slot<T>> slots = byName.get(name.name());
        if (slots == null) {
            slots = new ArrayList<>(1);
            byName.put(name.name(), slots);
        }
        slots.add(new Slot<>(name, value));
    }

    boolean isEmpty() {
        return byName.isEmpty();
    }

    boolean has(ObjectName name) {
        for (Slot<T> slot : byName.getOrDefault(name.name(), List.of())) {
            if (slot.name.mayBe(name)) {
                return true;
            }
        }
        return false;
    }

    /** In the order in which they were added. */
    List<T> find(ObjectName name) {
        List<T> found = new ArrayList<>(0);
        for (Slot<T> slot : byName.getOrDefault(name.name(), List.of())) {
            if (slot.name.mayBe(name)) {
                found.add(slot.value);
            }
        }
        return found;
    }
}
