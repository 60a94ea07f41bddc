package io.cqlint.analysis.schema;

import io.cqlint.analysis.source.Location;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What only DDL and suggestions need to know about a table.
 *
 * @param selectsAll a view of {@code SELECT *}, which gains the columns that are added to its base table
 * @param filtered a view whose WHERE asks for more than IS NOT NULL, so that it holds only some rows
 * @param masked a column has, or once had, a mask of any kind
 * @param masks by column, the user functions that mask them
 */
public record Attachments(
        boolean selectsAll,
        boolean filtered,
        boolean masked,
        Map<String, Location> triggers,
        Map<String, UserFunction> masks) {
    public static final Attachments NONE = new Attachments(false, false, false, Map.of(), Map.of());

    /** Removes the trigger if {@code definedAt} is null. */
    public Attachments withTrigger(String name, @Nullable Location definedAt) {
        return new Attachments(selectsAll, filtered, masked, changed(triggers, name, definedAt), masks);
    }

    /** {@code function} is null unless a user function masks the column. */
    public Attachments withMask(String column, @Nullable UserFunction function) {
        return function == null && masks.isEmpty()
                ? this
                : new Attachments(selectsAll, filtered, masked, triggers, changed(masks, column, function));
    }

    public Attachments asMasked() {
        return new Attachments(selectsAll, filtered, true, triggers, masks);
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
