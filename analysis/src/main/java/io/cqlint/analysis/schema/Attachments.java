package io.cqlint.analysis.schema;

import io.cqlint.analysis.source.Location;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What only DDL needs to know about a table.
 *
 * @param selectsAll a view of {@code SELECT *}, which gains the columns that are added to its base table
 * @param masks by column, the user functions that mask them
 */
public record Attachments(boolean selectsAll, Map<String, Location> triggers, Map<String, UserFunction> masks) {
    public static final Attachments NONE = new Attachments(false, Map.of(), Map.of());

    /** Removes the trigger if {@code definedAt} is null. */
    public Attachments withTrigger(String name, @Nullable Location definedAt) {
        return new Attachments(selectsAll, changed(triggers, name, definedAt), masks);
    }

    /** {@code function} is null unless a user function masks the column. */
    public Attachments withMask(String column, @Nullable UserFunction function) {
        return function == null && masks.isEmpty()
                ? this
                : new Attachments(selectsAll, triggers, changed(masks, column, function));
    }

    private static <T> Map<String, T> changed(Map<String, T> map, String key, @Nullable T value) {
        Map<String, T> copy = new HashMap<>(map);
        if (value == null) {
            copy.remove(key);
        } else {
            copy.put(key, value);
        }
        return copy;
    }
}
