package io.cqlint.analysis.type;

import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The types that are not made of others. */
public enum NativeType implements CqlType {
    ASCII(0),
    BIGINT(8),
    BLOB(0),
    BOOLEAN(1),
    COUNTER(8),
    DATE(4),
    DECIMAL(0),
    DOUBLE(8),
    DURATION(0),
    FLOAT(4),
    INET(0),
    INT(4),
    SMALLINT(2),
    TEXT(0),
    TIME(8),
    TIMESTAMP(8),
    TIMEUUID(16),
    TINYINT(1),
    UUID(16),
    VARINT(0);

    private static final Map<String, NativeType> BY_NAME = new HashMap<>();

    static {
        for (NativeType type : values()) {
            BY_NAME.put(type.cql, type);
        }
        BY_NAME.put("varchar", TEXT);
    }

    private final String cql = name().toLowerCase(Locale.ROOT);
    private final int fixedBytes;

    NativeType(int fixedBytes) {
        this.fixedBytes = fixedBytes;
    }

    public static @Nullable NativeType named(String name) {
        return BY_NAME.get(name);
    }

    public static Set<String> names() {
        return Collections.unmodifiableSet(BY_NAME.keySet());
    }

    /** The size of every value, or 0 if it varies. */
    public int fixedBytes() {
        return fixedBytes;
    }

    public boolean isText() {
        return this == TEXT || this == ASCII;
    }

    public boolean isInteger() {
        return this == TINYINT || this == SMALLINT || this == INT || this == BIGINT || this == VARINT;
    }

    public boolean isNumber() {
        return isInteger() || this == FLOAT || this == DOUBLE || this == DECIMAL || this == COUNTER;
    }

    @Override
    public String toString() {
        return cql;
    }
}
