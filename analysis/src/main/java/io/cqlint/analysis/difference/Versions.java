package io.cqlint.analysis.difference;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One object before and after a change. It is missing on at most one side. */
public record Versions<T>(@Nullable T before, @Nullable T after) {
    /** The one after the change, or else the one that it removes. */
    public T latest() {
        return after != null ? after : Objects.requireNonNull(before);
    }
}
