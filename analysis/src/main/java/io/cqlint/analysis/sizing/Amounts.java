package io.cqlint.analysis.sizing;

import io.cqlint.analysis.role.CalendarUnit;
import io.cqlint.analysis.schema.MeasuredSize;
import io.cqlint.analysis.text.Prose;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;

/** Words sizes, large counts and spans of time, the same in every locale. */
public final class Amounts {
    private static final List<String> BYTE_UNITS = List.of("kB", "MB", "GB", "TB", "PB", "EB");
    private static final List<String> LARGE_NUMBERS = List.of("million", "billion", "trillion");
    private static final List<CalendarUnit> SPANS =
            List.of(CalendarUnit.YEAR, CalendarUnit.DAY, CalendarUnit.HOUR, CalendarUnit.MINUTE);

    private Amounts() {}

    /** "640 bytes", "1.25 MB": in powers of 1,000, to three digits. */
    public static String bytes(Number bytes) {
        BigDecimal exact = new BigDecimal(bytes.toString());
        return exact.precision() <= 3 ? Prose.count(bytes, "byte") : scaled(exact, 3, 1, BYTE_UNITS);
    }

    /** "640,000 rows", "1.4 million rows". */
    public static String about(BigInteger count, String noun) {
        BigDecimal exact = new BigDecimal(count);
        return exact.precision() <= 6
                ? Prose.count(count, noun)
                : scaled(exact, 2, 2, LARGE_NUMBERS) + " " + noun + "s";
    }

    /** "16 days": rounded to the largest unit that fits twice. */
    public static String roughly(long seconds) {
        for (CalendarUnit unit : SPANS) {
            if (seconds >= 2 * unit.seconds()) {
                return Prose.count(Math.round((double) seconds / unit.seconds()), unit.noun());
            }
        }
        return Prose.count(seconds, "second");
    }

    /** "60 days", "90 minutes": in the largest unit up to days that divides it. */
    public static String exactly(long seconds) {
        for (CalendarUnit unit : SPANS.subList(1, SPANS.size())) {
            if (seconds > 0 && seconds % unit.seconds() == 0) {
                return Prose.count(seconds / unit.seconds(), unit.noun());
            }
        }
        return Prose.count(seconds, "second");
    }

    /** @param firstPower the power of 1,000 that the first unit stands for */
    private static String scaled(BigDecimal exact, int digits, int firstPower, List<String> units) {
        BigDecimal rounded = exact.round(new MathContext(Math.max(digits, (exact.precision() - 1) % 3 + 1)));
        int power = Math.min((rounded.precision() - rounded.scale() - 1) / 3, firstPower + units.size() - 1);
        return rounded.movePointLeft(3 * power).stripTrailingZeros().toPlainString() + " "
                + units.get(power - firstPower);
    }

    /** "the largest partition is 1.2 GB, measured by nodetool tablestats". */
    public static String measured(MeasuredSize size) {
        return "the " + (size.statistic() == MeasuredSize.Statistic.LARGEST ? "largest" : "mean") + " partition is "
                + bytes(size.bytes()) + ", measured by " + size.source();
    }
}
