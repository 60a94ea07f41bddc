package io.cqlint.analysis.ddl.option;

import io.cqlint.analysis.Prose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values that an option takes. The server holds each as text, so {@code 1} and {@code '1'} are the same. */
public sealed interface Domain {
    Domain ANY = new Anything();
    Domain IGNORED = new Ignored();

    Domain ZERO = new Decimal(0, 0);
    Domain BOOLEAN = Domain.anyCase("true", "false");
    Domain NUMBER = new Decimal(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    Domain POSITIVE_INT = new Whole(1, Integer.MAX_VALUE);
    Domain COUNT = new Whole(0, Integer.MAX_VALUE);
    Domain LONG_COUNT = new Whole(0, Long.MAX_VALUE);

    boolean has(String value);

    /** Follows "must be". */
    String description();

    static Domain exactly(String... words) {
        return new Words(List.of(words), false);
    }

    static Domain anyCase(String... words) {
        return new Words(List.of(words), true);
    }

    static @Nullable Long parseWhole(String text) {
        try {
            return Long.valueOf(text);
        } catch (NumberFormatException e) {
            return null;
        }
    }

    static @Nullable Double parseDecimal(String text) {
        try {
            return Double.valueOf(text);
        } catch (NumberFormatException e) {
            return null;
        }
    }

    record Anything() implements Domain {
        @Override
        public boolean has(String value) {
            return true;
        }

        @Override
        public String description() {
            return "a string";
        }
    }

    /** For an option whose value goes unchecked, so that even a map will do. */
    record Ignored() implements Domain {
        @Override
        public boolean has(String value) {
            return true;
        }

        @Override
        public String description() {
            return "anything";
        }
    }

    record Whole(long least, long most) implements Domain {
        @Override
        public boolean has(String value) {
            Long number = parseWhole(value);
            return number != null && number >= least && number <= most;
        }

        @Override
        public String description() {
            return "a whole number from " + Prose.number(least)
                    + (most == Long.MAX_VALUE ? " up" : " to " + Prose.number(most));
        }
    }

    record Decimal(double least, double most) implements Domain {
        /** NaN passes, as it does on the server. */
        @Override
        public boolean has(String value) {
            Double number = parseDecimal(value);
            return number != null && !(number < least || number > most);
        }

        @Override
        public String description() {
            return least == most
                    ? plain(least)
                    : "a number"
                            + (Double.isInfinite(least)
                                    ? ""
                                    : " from " + plain(least)
                                            + (Double.isInfinite(most) ? " up" : " to " + plain(most)));
        }

        private static String plain(double number) {
            return new java.math.BigDecimal(number, new java.math.MathContext(3))
                    .stripTrailingZeros()
                    .toPlainString();
        }
    }

    record Words(List<String> words, boolean ignoreCase) implements Domain {
        @Override
        public boolean has(String value) {
            for (String word : words) {
                if (ignoreCase ? word.equalsIgnoreCase(value) : word.equals(value)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public String description() {
            return "one of `" + String.join("`, `", words) + "`";
        }
    }

    record Either(Domain first, Domain second) implements Domain {
        @Override
        public boolean has(String value) {
            return first.has(value) || second.has(value);
        }

        @Override
        public String description() {
            return first.description() + ", or " + second.description();
        }
    }

    /** Values with a syntax of their own. */
    enum Format implements Domain {
        RETRY_POLICY(
                "`ALWAYS`, `NONE`, a percentile below 100 such as `99p`, a time such as `50ms`, or both as in `MIN(99p,50ms)`"),
        OLD_RETRY_POLICY("`ALWAYS`, `NONE`, a percentile such as `99PERCENTILE`, or a time such as `50ms`"),
        SCALING("a list such as `T4, L10`, of `N`, whole numbers, and `L` or `T` with a number from 2 up"),
        SIZE("a size with its unit, such as `100MiB`"),
        FRACTION("a number from 0 to 1, or a percentage"),
        TABLE_ID("a UUID"),
        REPLICAS("a whole number from 0 up");

        private final String description;

        Format(String description) {
            this.description = description;
        }

        @Override
        public boolean has(String value) {
            return switch (this) {
                case RETRY_POLICY -> Formats.isRetryPolicy(value);
                case OLD_RETRY_POLICY -> Formats.isOldRetryPolicy(value);
                case SCALING -> Formats.isScaling(value);
                case SIZE -> Formats.bytes(value) >= 0;
                case FRACTION -> Formats.isFraction(value);
                case TABLE_ID -> Formats.isUuid(value);
                case REPLICAS -> Formats.isReplicaCount(value);
            };
        }

        @Override
        public String description() {
            return description;
        }
    }
}
