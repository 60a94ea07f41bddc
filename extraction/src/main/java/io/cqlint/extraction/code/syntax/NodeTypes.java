package io.cqlint.extraction.code.syntax;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.treesitter.TSNode;

/**
 * A grammar's node types. Each line of its table is a {@link Kind}, or {@code @} and a {@link Role}, and then the types that
 * have it. A type marked {@code ?} is only a wrapper when it has one child, and the child then takes its place.
 */
final class NodeTypes {
    /** What all nodes of one type share. */
    record Symbol(String type, boolean isNamed) {}

    private final Map<Integer, Symbol> symbols = new ConcurrentHashMap<>();
    private final Map<String, Kind> kinds = new HashMap<>();
    private final Map<String, Set<Role>> roles = new HashMap<>();
    private final Set<String> wrappers = new HashSet<>();

    NodeTypes(String table) {
        for (String line : table.split("\n", -1)) {
            String[] words = line.split(" ", -1);
            for (int i = 1; i < words.length; i++) {
                String type = words[i].replace("?", "");
                if (words[0].startsWith("@")) {
                    roles.computeIfAbsent(type, key -> new HashSet<>()).add(Role.valueOf(words[0].substring(1)));
                } else {
                    kinds.put(type, Kind.valueOf(words[0]));
                }
                if (words[i].endsWith("?")) {
                    wrappers.add(type);
                }
            }
        }
    }

    /** One call into native code, where asking for its parts would take two and make a string. */
    Symbol symbolOf(TSNode node) {
        return symbols.computeIfAbsent(node.getSymbol(), id -> new Symbol(node.getType(), node.isNamed()));
    }

    Kind kindOf(String type) {
        return kinds.getOrDefault(type, Kind.OTHER);
    }

    boolean has(String type, Role role) {
        return roles.getOrDefault(type, Set.of()).contains(role);
    }

    boolean isWrapper(String type) {
        return wrappers.contains(type);
    }
}
