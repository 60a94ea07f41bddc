package io.cqlint.analysis.mapping;

import io.cqlint.analysis.type.CqlType;
import io.cqlint.analysis.type.NativeType;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The columns that a property can be stored in.
 *
 * @param cql the type that the column gets if no DDL defines it
 * @param fits whether the mapper can read and write a column of a type
 */
public record ColumnType(String cql, Predicate<CqlType> fits) {
    /** For a type with a converter or a codec that cannot be followed. */
    public static final ColumnType UNKNOWN = new ColumnType(Entity.UNKNOWN, type -> true);

    public static final Set<NativeType> NUMBERS = Set.of(
            NativeType.TINYINT,
            NativeType.SMALLINT,
            NativeType.INT,
            NativeType.BIGINT,
            NativeType.VARINT,
            NativeType.FLOAT,
            NativeType.DOUBLE,
            NativeType.DECIMAL,
            NativeType.COUNTER);

    /** For a mapper that converts between the number types. */
    public static ColumnType anyNumber(NativeType preferred) {
        return of(preferred, NUMBERS.toArray(NativeType[]::new));
    }

    public static ColumnType of(NativeType preferred, NativeType... others) {
        List<NativeType> alternatives = List.of(others);
        return new ColumnType(preferred.toString(), type -> type == preferred || alternatives.contains(type));
    }

    public static ColumnType list(ColumnType element) {
        return new ColumnType(
                "list<" + element.frozen().cql + ">",
                type -> type instanceof CqlType.ListOf list && element.accepts(list.element()));
    }

    public static ColumnType set(ColumnType element) {
        return new ColumnType(
                "set<" + element.frozen().cql + ">",
                type -> type instanceof CqlType.SetOf set && element.accepts(set.element()));
    }

    public static ColumnType map(ColumnType key, ColumnType value) {
        return new ColumnType(
                "map<" + key.frozen().cql + ", " + value.frozen().cql + ">",
                type -> type instanceof CqlType.MapOf map && key.accepts(map.key()) && value.accepts(map.value()));
    }

    /** Any user type fits, since mappers take the fields from the column's own type. */
    public static ColumnType userType(String name) {
        return new ColumnType(Entity.spell(name), type -> type instanceof CqlType.UserType);
    }

    /** Frozen if it is a collection or a user type. */
    public ColumnType frozen() {
        boolean single = cql.equals(Entity.UNKNOWN)
                || NativeType.named(cql) != null
                || cql.startsWith("frozen<")
                || cql.startsWith("vector<");
        return single ? this : new ColumnType("frozen<" + cql + ">", fits);
    }

    /** Defines the same column, and also fits those that another type does. */
    public ColumnType or(ColumnType other) {
        return new ColumnType(cql, fits.or(other.fits));
    }

    public boolean accepts(CqlType type) {
        return type instanceof CqlType.Unknown || fits.test(type);
    }
}
