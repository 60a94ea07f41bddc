package io.cqlint.extraction.framework.csharp;

import io.cqlint.analysis.mapping.ColumnType;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.extraction.code.model.TypeRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The columns that the driver stores .NET's types in. It converts freely among numbers, and among collections. */
final class ClrTypes {
    private static final ColumnType SEQUENCE =
            ColumnType.list(ColumnType.UNKNOWN).or(ColumnType.set(ColumnType.UNKNOWN));

    private ClrTypes() {}

    static ColumnType of(@Nullable TypeRef type) {
        if (type == null) {
            return ColumnType.UNKNOWN;
        }
        List<TypeRef> arguments = type.arguments();
        if (arguments.size() == 2 && type.name().endsWith("Dictionary")) {
            return ColumnType.map(of(arguments.get(0)), of(arguments.get(1)))
                    .or(ColumnType.map(ColumnType.UNKNOWN, ColumnType.UNKNOWN));
        }
        return arguments.size() == 1 ? wrapping(type.name(), arguments.get(0)) : scalar(type.name());
    }

    private static ColumnType wrapping(String name, TypeRef element) {
        if (name.equals(TypeRef.ARRAY) && element.name().equalsIgnoreCase("byte")) {
            return ColumnType.of(NativeType.BLOB);
        }
        return switch (name) {
            case "Nullable" -> of(element);
            case "HashSet", "SortedSet", "ISet" -> ColumnType.set(of(element)).or(SEQUENCE);
            case "List", "IList", "ICollection", "IEnumerable", TypeRef.ARRAY ->
                ColumnType.list(of(element)).or(SEQUENCE).or(new ColumnType("", CqlType.VectorOf.class::isInstance));
            default -> ColumnType.UNKNOWN;
        };
    }

    private static ColumnType scalar(String name) {
        return switch (name) {
            case "string", "String" -> ColumnType.of(NativeType.TEXT).or(ColumnType.UNKNOWN);
            case "bool", "Boolean" -> ColumnType.of(NativeType.BOOLEAN);
            case "sbyte", "SByte" -> ColumnType.anyNumber(NativeType.TINYINT);
            case "short", "Int16" -> ColumnType.anyNumber(NativeType.SMALLINT);
            case "int", "Int32" -> ColumnType.anyNumber(NativeType.INT);
            case "long", "Int64" -> ColumnType.anyNumber(NativeType.BIGINT).or(ColumnType.of(NativeType.TIMESTAMP));
            case "BigInteger" -> ColumnType.anyNumber(NativeType.VARINT);
            case "float", "Single" -> ColumnType.anyNumber(NativeType.FLOAT);
            case "double", "Double" -> ColumnType.anyNumber(NativeType.DOUBLE);
            case "decimal", "Decimal" -> ColumnType.anyNumber(NativeType.DECIMAL);
            case "Guid" -> ColumnType.of(NativeType.UUID, NativeType.TIMEUUID);
            case "TimeUuid" -> ColumnType.of(NativeType.TIMEUUID, NativeType.UUID);
            case "DateTime", "DateTimeOffset" -> ColumnType.of(NativeType.TIMESTAMP, NativeType.DATE);
            case "LocalDate" -> ColumnType.of(NativeType.DATE);
            case "LocalTime" -> ColumnType.of(NativeType.TIME);
            case "IPAddress" -> ColumnType.of(NativeType.INET);
            default -> ColumnType.UNKNOWN;
        };
    }
}
