package io.cqlint.analysis.value;

import io.cqlint.analysis.target.Target;
import io.cqlint.analysis.text.Prose;
import io.cqlint.analysis.type.NativeType;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Whether a text spells a value of a native type, as literals and JSON strings must. */
final class ScalarText {
    private static final int UUID_VERSION_AT = 14;
    private static final int LONGEST_PARSED = 1000;

    private static final class Patterns {
        static final Pattern UUID = Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
        static final Pattern BLOB = Pattern.compile("0x(?:\\p{XDigit}{2})*+");
    }

    private ScalarText() {}

    /** What is wrong with the text, worded to follow "this value ", or null if nothing is. */
    static @Nullable String fault(String text, NativeType type, Target target) {
        // An empty string is the empty value, which most types have.
        if (text.isEmpty() && type != NativeType.DATE && type != NativeType.TIME && type != NativeType.BLOB) {
            return null;
        }
        return switch (type) {
            case TEXT -> null;
            case ASCII -> isAscii(text) ? null : "has characters outside ASCII";
            case TINYINT, SMALLINT, INT, BIGINT, COUNTER -> integerFault(text, Byte.SIZE * type.fixedBytes());
            case VARINT -> isInteger(text) ? null : "is not an integer";
            case FLOAT, DOUBLE, DECIMAL -> isNumber(text, type) ? null : "is not a number that it can hold";
            case BOOLEAN ->
                text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false") ? null : "is neither true nor false";
            case BLOB -> Patterns.BLOB.matcher(text).matches() ? null : "is not 0x and an even number of hex digits";
            case UUID, TIMEUUID ->
                !Patterns.UUID.matcher(text).matches()
                        ? "is not a UUID"
                        : type == NativeType.TIMEUUID && !isTimeUuid(text) ? "is not a version 1 UUID" : null;
            case INET -> AddressText.isAddress(text) ? null : "is not an address";
            case DATE -> TemporalText.isDate(text, target) ? null : "is not a date";
            case TIME -> TemporalText.isTime(text) ? null : "is not a time of day";
            case TIMESTAMP -> TemporalText.isTimestamp(text, target) ? null : "is not a date and time";
            case DURATION -> DurationText.fault(text);
        };
    }

    private static @Nullable String integerFault(String text, int bits) {
        if (fitsBits(text, bits)) {
            return null;
        }
        return isInteger(text)
                ? "is outside " + Prose.number(-1L << (bits - 1)) + " to " + Prose.number(~(-1L << (bits - 1)))
                : "is not an integer";
    }

    static boolean isInteger(String text) {
        int first = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        for (int i = first; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return text.length() > first;
    }

    static boolean fitsBits(String text, int bits) {
        try {
            long high = Long.parseLong(text) >> (bits - 1);
            return high == 0 || high == -1;
        } catch (NumberFormatException e) {
            return false;
        }
    }

    static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 127) {
                return false;
            }
        }
        return true;
    }

    static boolean isTimeUuid(String uuid) {
        return uuid.charAt(UUID_VERSION_AT) == '1';
    }

    private static boolean isNumber(String text, NativeType type) {
        try {
            // A decimal has no NaN or Infinity, nor Java's suffixes. Parsing one costs the square of its length.
            if (type == NativeType.DECIMAL && text.length() <= LONGEST_PARSED) {
                var unused = new BigDecimal(text);
            } else {
                Double.parseDouble(text);
            }
            return true;
        } catch (NumberFormatException e) {
            return false;
        }
    }
}
