package io.cqlint.workspace.schema;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Moves each item's providers before it, and otherwise keeps the order. A cycle is broken where it is entered. */
final class DependencyOrder {
    private DependencyOrder() {}

    /** Providers that are not among the items are passed over. */
    static <T> List<T> sort(List<T> items, Function<T, List<T>> providers) {
        Set<T> waiting = new HashSet<>(items);
        List<T> sorted = new ArrayList<>(items.size());
        Deque<T> path = new ArrayDeque<>();
        Deque<Iterator<T>> remaining = new ArrayDeque<>();
        remaining.push(items.iterator());
        while (!remaining.isEmpty()) {
            if (remaining.element().hasNext()) {
                T next = remaining.element().next();
                if (waiting.remove(next)) {
                    path.push(next);
                    remaining.push(providers.apply(next).iterator());
                }
            } else {
                remaining.pop();
                if (!path.isEmpty()) {
                    sorted.add(path.pop());
                }
            }
        }
        return sorted;
    }
}
