package io.cqlint.analysis.value;

import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.type.CqlType;
import io.cqlint.analysis.type.NativeType;
import io.cqlint.grammar.tree.Expression.Literal;
import io.cqlint.grammar.tree.Expression.LiteralKind;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Which types a literal can be. */
final class Literals {
    private Literals() {}

    static Fit fit(Literal literal, CqlType type, Target target) {
        if (literal.kind() == LiteralKind.NULL) {
            return type == NativeType.COUNTER ? Fit.NONE : Fit.LOOSE;
        }
        if (!(type instanceof NativeType simple)) {
            return type instanceof CqlType.Unknown || type instanceof CqlType.TupleOf ? Fit.LOOSE : Fit.NONE;
        }
        if (naturalType(literal, target) == simple) {
            return Fit.EXACT;
        }
        return allows(simple, literal.kind()) ? Fit.LOOSE : Fit.NONE;
    }

    /** The server reads every number as a double in order to type it, and fails if that is infinite. */
    static boolean overflows(Literal number, Target target) {
        return target.has(Feature.NUMBERS_PICK_OVERLOADS)
                && target.has(Feature.CORNER_CASES)
                && number.is(Literals::isInfiniteAsDouble);
    }

    private static boolean isInfiniteAsDouble(String text) {
        return !Character.isLetter(text.charAt(text.length() - 1))
                && (text.length() > Double.MAX_EXPONENT / 4 || text.indexOf('e') >= 0 || text.indexOf('E') >= 0)
                && Double.isInfinite(Double.parseDouble(text));
    }

    static boolean allows(NativeType type, LiteralKind kind) {
        return switch (kind) {
            case STRING -> type.isText() || type == NativeType.INET || isTemporal(type);
            case INTEGER -> type.isNumber() || isTemporal(type) || type == NativeType.DURATION;
            case FLOAT -> type == NativeType.FLOAT || type == NativeType.DOUBLE || type == NativeType.DECIMAL;
            case UUID -> type == NativeType.UUID || type == NativeType.TIMEUUID;
            case BOOLEAN -> type == NativeType.BOOLEAN;
            case BLOB -> type == NativeType.BLOB;
            case DURATION -> type == NativeType.DURATION;
            case NULL -> type != NativeType.COUNTER;
        };
    }

    /** The type that the server prefers for a literal when overloads compete, if it has a preference. */
    static @Nullable NativeType naturalType(Literal literal, Target target) {
        String text = literal.text();
        Feature needed = switch (literal.kind()) {
            case INTEGER, FLOAT -> Feature.NUMBERS_PICK_OVERLOADS;
            case STRING -> Feature.STRINGS_PICK_OVERLOADS;
            default -> Feature.LITERALS_PICK_OVERLOADS;
        };
        if (!target.has(needed)) {
            return null;
        }
        return switch (literal.kind()) {
            case STRING -> ScalarText.isAscii(text) ? NativeType.ASCII : NativeType.TEXT;
            case INTEGER ->
                ScalarText.fitsBits(text, Integer.SIZE)
                        ? NativeType.INT
                        : ScalarText.fitsBits(text, Long.SIZE) ? NativeType.BIGINT : NativeType.VARINT;
            case FLOAT -> isExactDouble(text) ? NativeType.DOUBLE : NativeType.DECIMAL;
            case UUID -> ScalarText.isTimeUuid(text) ? NativeType.TIMEUUID : NativeType.UUID;
            case BOOLEAN -> NativeType.BOOLEAN;
            case BLOB -> NativeType.TINYINT; // the server's own slip, which decides which overloads it accepts
            case DURATION -> NativeType.DURATION;
            case NULL -> null;
        };
    }

    static String describe(LiteralKind kind) {
        return switch (kind) {
            case STRING -> "a string";
            case INTEGER -> "an integer";
            case FLOAT -> "a number with a fraction";
            case UUID -> "a UUID";
            case BOOLEAN -> "a boolean";
            case BLOB -> "a blob";
            case DURATION -> "a duration";
            case NULL -> "null";
        };
    }

    /** How a value of the type is written. */
    static String example(CqlType type) {
        if (type instanceof CqlType.VectorOf vector) {
            return vector.dimension() == 1
                    ? "[a]"
                    : vector.dimension() == 2 ? "[a, b]" : "[x1, ..., x" + vector.dimension() + "]";
        }
        if (!(type instanceof NativeType simple)) {
            return type instanceof CqlType.SetOf
                    ? "{a, b}"
                    : type instanceof CqlType.MapOf
                            ? "{key: value}"
                            : type instanceof CqlType.UserType
                                    ? "{field: value}"
                                    : type instanceof CqlType.TupleOf ? "(a, b)" : "[a, b]";
        }
        return switch (simple) {
            case ASCII, TEXT -> "'text'";
            case BLOB -> "0xcafe";
            case BOOLEAN -> "true";
            case DATE -> "'2024-12-31'";
            case TIME -> "'23:59:00'";
            case TIMESTAMP -> "'2024-12-31 23:59:00+0000'";
            case DURATION -> "1h30m";
            case INET -> "'192.0.2.1'";
            case UUID, TIMEUUID -> "6ba7b810-9dad-11d1-80b4-00c04fd430c8";
            case FLOAT, DOUBLE, DECIMAL -> "1.5";
            default -> "42";
        };
    }

    static boolean isTemporal(NativeType type) {
        return type == NativeType.DATE || type == NativeType.TIME || type == NativeType.TIMESTAMP;
    }

    private static boolean isExactDouble(String text) {
        if (text.length() < 16 && text.indexOf('e') < 0 && text.indexOf('E') < 0) {
            return true;
        }
        try {
            BigDecimal exact = new BigDecimal(text);
            return exact.compareTo(BigDecimal.valueOf(exact.doubleValue())) == 0;
        } catch (NumberFormatException e) {
            return false;
        }
    }
}
