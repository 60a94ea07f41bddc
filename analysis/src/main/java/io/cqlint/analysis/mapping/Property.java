package io.cqlint.analysis.mapping;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.source.Location;

/**
 * A member of an entity that is stored in a column, or in a field of a user type.
 *
 * @param name as the code spells it
 * @param column as the server stores it, or {@link Entity#UNKNOWN}
 * @param at the code that gives the column its name
 */
public record Property(String name, String column, Location at, ColumnType type, Column.Kind kind, boolean descending) {
    public Property(String name, String column, Location at, ColumnType type, Column.Kind kind) {
        this(name, column, at, type, kind, false);
    }

    /** Stands for the members that cannot be seen, such as those of a superclass outside the project. */
    public static Property unseen(Location at) {
        return new Property(Entity.UNKNOWN, Entity.UNKNOWN, at, ColumnType.UNKNOWN, Column.Kind.REGULAR);
    }

    public boolean isKey() {
        return kind == Column.Kind.PARTITION || kind == Column.Kind.CLUSTERING;
    }

    public boolean isKnown() {
        return !column.equals(Entity.UNKNOWN);
    }
}
