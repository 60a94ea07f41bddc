package io.cqlint.analysis.schema;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every version of the objects of one kind, by keyspace and name. */
final class Registry<T> {
    /** Oldest first. */
    private final Map<String, Map<String, List<Entry<T>>>> byNameThenKeyspace = new LinkedHashMap<>();

    void record(Entry<T> entry) {
        Map<String, List<Entry<T>>> keyspaces = byNameThenKeyspace.get(entry.name());
        if (keyspaces == null) {
            keyspaces = new LinkedHashMap<>(2);
            byNameThenKeyspace.put(entry.name(), keyspaces);
        }
        List<Entry<T>> versions = keyspaces.get(entry.keyspace());
        if (versions == null) {
            versions = new ArrayList<>(1);
            keyspaces.put(entry.keyspace(), versions);
        }
        versions.add(entry);
    }

    @Nullable
    Entry<T> exactly(String keyspace, String name, int version) {
        Map<String, List<Entry<T>>> keyspaces = byNameThenKeyspace.get(name);
        return keyspaces == null ? null : asOf(keyspaces.get(keyspace), version);
    }

    /**
     * Looks in the keyspace first. An unnamed keyspace may be any other, so failing that, an object matches when
     * either side is unnamed; if several do, the result is uncertain.
     */
    @Nullable
    Entry<T> find(String keyspace, String name, int version) {
        Map<String, List<Entry<T>>> keyspaces = byNameThenKeyspace.get(name);
        if (keyspaces == null) {
            return null;
        }
        Entry<T> match = asOf(keyspaces.get(keyspace), version);
        if (match != null) {
            return match;
        }
        boolean named = Schema.isNamed(keyspace);
        for (List<Entry<T>> versions : keyspaces.values()) {
            Entry<T> entry = asOf(versions, version);
            if (entry == null || (named && Schema.isNamed(entry.keyspace()))) {
                continue;
            }
            if (match != null && !match.isDropped() && !entry.isDropped()) {
                return new Entry<>(keyspace, name, null, null, version);
            }
            if (match == null || match.isDropped()) {
                match = entry;
            }
        }
        return match;
    }

    /** Those that exist, in the order of their first definition. */
    List<T> all(int version) {
        List<T> all = new ArrayList<>();
        for (Map<String, List<Entry<T>>> keyspaces : byNameThenKeyspace.values()) {
            for (List<Entry<T>> versions : keyspaces.values()) {
                Entry<T> entry = asOf(versions, version);
                T value = entry == null ? null : entry.value();
                if (value != null) {
                    all.add(value);
                }
            }
        }
        return all;
    }

    private static <T> @Nullable Entry<T> asOf(@Nullable List<Entry<T>> versions, int version) {
        if (versions == null) {
            return null;
        }
        int low = 0;
        int high = versions.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (versions.get(middle).version() <= version) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low == 0 ? null : versions.get(low - 1);
    }
}
