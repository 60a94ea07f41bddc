package io.cqlint.rules;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How much a finding matters, most severe first. */
public enum Level {
    /** The server refuses it, or a hard limit is passed. */
    ERROR,
    /** It runs, and will very likely hurt. */
    WARNING,
    /** Worth a look. */
    NOTE;

    private final String id = name().toLowerCase(Locale.ROOT);

    public String id() {
        return id;
    }

    public boolean isAtLeast(Level other) {
        return compareTo(other) <= 0;
    }

    public static @Nullable Level byId(String id) {
        for (Level level : values()) {
            if (level.id.equals(id)) {
                return level;
            }
        }
        return null;
    }
}
