package io.cqlint.extraction.code.index;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A project's source files, by the words in them. The files that are read at the same time share it. */
public final class Sources {
    private final List<Source> all;
    private final Map<String, Map<Integer, List<Source>>> byFamilyAndWord = new ConcurrentHashMap<>();

    public Sources(List<Source> all) {
        this.all = all;
    }

    /** The files of a family of languages that have a word and can be parsed. */
    List<Source> having(String family, int key) {
        return byFamilyAndWord
                .computeIfAbsent(family, unused -> new ConcurrentHashMap<>())
                .computeIfAbsent(key, unused -> search(family, key));
    }

    private List<Source> search(String family, int key) {
        List<Source> found = new ArrayList<>();
        for (Source source : all) {
            if (source.has(key) && source.language().family().equals(family) && !source.isTooLarge()) {
                found.add(source);
            }
        }
        return List.copyOf(found);
    }
}
