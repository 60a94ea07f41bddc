package io.cqlint.analysis.schema;

import io.cqlint.analysis.type.CqlType;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Which objects have ever referred to which, so that DROP and ALTER need not search the schema. A reference may since
 * have gone, so whoever reads one checks it against the schema, and may then remove it.
 */
public final class References {
    public enum Kind {
        TYPE_IN_TABLE,
        TYPE_IN_PARTITION_KEY,
        TYPE_IN_TYPE,
        TYPE_IN_FUNCTION,
        FUNCTION_IN_AGGREGATE,
        FUNCTION_IN_MASK,
        TABLE_OF_DROPPED_COLUMN
    }

    private final Map<String, Set<String>> users = new HashMap<>();

    /** The names of the objects that refer to one. They are in its keyspace. */
    public Set<String> to(Kind kind, String keyspace, String name) {
        String key = kind.name() + ":" + keyspace + "." + name;
        Set<String> names = users.get(key);
        if (names == null) {
            names = new LinkedHashSet<>();
            users.put(key, names);
        }
        return names;
    }

    /** Notes that {@code user} refers to each user type that is written in {@code type}. */
    public void addTypes(Kind kind, CqlType type, String user) {
        if (type instanceof CqlType.UserType named) {
            to(kind, named.keyspace(), named.name()).add(user);
        }
        for (CqlType part : type.parts()) {
            addTypes(kind, part, user);
        }
    }
}
