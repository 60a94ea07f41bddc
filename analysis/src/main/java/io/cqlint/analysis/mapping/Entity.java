package io.cqlint.analysis.mapping;

import io.cqlint.analysis.schema.Column;
import io.cqlint.analysis.source.Generated;
import io.cqlint.analysis.source.Location;
import io.cqlint.grammar.parser.Cql;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A class that a mapper stores in a table or a user type. It is also the {@link Generated} mark of the CREATE that is
 * written for that class.
 *
 * @param keyspace null for the session's
 * @param name of the table or type as the server stores it, or {@link #UNKNOWN}
 * @param at the code that gives it that name
 * @param properties with those of the key in the key's order
 */
public record Entity(
        Mapper mapper,
        boolean isUserType,
        @Nullable String keyspace,
        String name,
        Location at,
        List<Property> properties)
        implements Generated {
    /** A name that only a run would tell. */
    public static final String UNKNOWN = String.valueOf(Cql.HOLE);

    /** A stored name as a statement spells it. */
    public static String spell(String name) {
        return name.contains(UNKNOWN) ? UNKNOWN : Cql.quote(name);
    }

    public boolean hasKnownName() {
        return !name.contains(UNKNOWN);
    }

    public String qualifiedName() {
        return (keyspace == null ? "" : spell(keyspace) + ".") + spell(name);
    }

    public List<Property> of(Column.Kind kind) {
        return properties.stream().filter(property -> property.kind() == kind).toList();
    }

    /** The partition key, then the clustering columns. */
    public List<Property> key() {
        List<Property> key = new ArrayList<>(of(Column.Kind.PARTITION));
        key.addAll(of(Column.Kind.CLUSTERING));
        return key;
    }

    public @Nullable Property property(String propertyName) {
        return properties.stream()
                .filter(property -> property.name().equals(propertyName))
                .findFirst()
                .orElse(null);
    }

    /**
     * Whether a CREATE can be written for it. An entity that states no key can only be compared with an existing table.
     */
    public boolean canDefine() {
        return isUserType
                || (!of(Column.Kind.PARTITION).isEmpty() && key().stream().allMatch(Property::isKnown));
    }

    @Override
    public boolean onlyDescribes() {
        return !mapper.createsTables().getAsBoolean();
    }
}
