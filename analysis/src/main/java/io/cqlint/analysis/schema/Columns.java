package io.cqlint.analysis.schema;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of columns with look-up by name. Successive versions share their storage, so that a long chain of
 * ALTER TABLE ADD takes time and memory in proportion to its length.
 */
public final class Columns extends AbstractList<Column> {
    private final List<Column> shared;
    private final Map<String, Integer> positions;
    private final int size;

    private Columns(List<Column> shared, Map<String, Integer> positions) {
        this.shared = shared;
        this.positions = positions;
        this.size = shared.size();
    }

    public static Columns of(List<Column> columns) {
        Map<String, Integer> positions = new HashMap<>(2 * columns.size());
        for (Column column : columns) {
            positions.put(column.name(), positions.size());
        }
        return new Columns(new ArrayList<>(columns), positions);
    }

    public @Nullable Column named(String name) {
        Integer position = positions.get(name);
        return position == null || position >= size ? null : shared.get(position);
    }

    public List<String> names() {
        List<String> names = new ArrayList<>(size);
        for (Column column : this) {
            names.add(column.name());
        }
        return names;
    }

    public Columns with(Column column) {
        Columns base = size == shared.size() ? this : of(this);
        base.positions.put(column.name(), size);
        base.shared.add(column);
        return new Columns(base.shared, base.positions);
    }

    /** Replaces the named column, or removes it if {@code replacement} is null. */
    public Columns replacing(String name, @Nullable Column replacement) {
        List<Column> columns = new ArrayList<>(size);
        for (Column column : this) {
            Column kept = column.name().equals(name) ? replacement : column;
            if (kept != null) {
                columns.add(kept);
            }
        }
        return of(columns);
    }

    @Override
    public Column get(int index) {
        return shared.get(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
