package io.cqlint.analysis.value;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The spellings of a duration: {@code 1h30m}, or those of ISO 8601. */
final class DurationText {
    private static final Pattern PART = Pattern.compile("(?i)\\G(\\d++)(mo|ms|[uµ]s|ns|[ywdhms])");
    private static final Pattern ISO =
            Pattern.compile("P(?:(\\d++)Y)?(?:(\\d++)M)?(?:(\\d++)D)?(?:T(?:(\\d++)H)?(?:(\\d++)M)?(?:(\\d++)S)?)?");
    private static final Pattern ISO_OTHER = Pattern.compile("P(\\d++)W|P\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d");
    private static final List<String> ISO_UNITS = List.of("y", "mo", "d", "h", "m", "s");

    /** Largest first, with how many months, days or nanoseconds each is. */
    private static final List<String> UNITS = List.of("y", "mo", "w", "d", "h", "m", "s", "ms", "us", "ns");

    private static final long[] SIZES = {
        12, 1, 7, 1, 3_600_000_000_000L, 60_000_000_000L, 1_000_000_000, 1_000_000, 1_000, 1
    };

    private DurationText() {}

    static @Nullable String fault(String signed) {
        String text = inUnits(signed.startsWith("-") ? signed.substring(1) : signed);
        long[] room = {Integer.MAX_VALUE, Integer.MAX_VALUE, Long.MAX_VALUE};
        int previous = -1;
        int end = 0;
        for (Matcher part = PART.matcher(text); part.find(); end = part.end()) {
            int unit = UNITS.indexOf(part.group(2).toLowerCase(Locale.ROOT).replace('µ', 'u'));
            if (unit <= previous) {
                return "does not give its units once each, from the largest to the smallest";
            }
            previous = unit;
            int total = Math.min(unit / 2, 2);
            if (!ScalarText.fitsBits(part.group(1), Long.SIZE)
                    || Long.parseLong(part.group(1)) > room[total] / SIZES[unit]) {
                return "is too long a duration";
            }
            room[total] -= Long.parseLong(part.group(1)) * SIZES[unit];
        }
        return end > 0 && end == text.length() ? null : "is not a duration with units";
    }

    private static String inUnits(String text) {
        Matcher other = ISO_OTHER.matcher(text);
        if (other.matches()) {
            return other.group(1) == null ? "0s" : other.group(1) + "w";
        }
        Matcher iso = ISO.matcher(text);
        if (!iso.matches()) {
            return text;
        }
        StringBuilder units = new StringBuilder();
        for (int i = 0; i < ISO_UNITS.size(); i++) {
            units.append(Objects.requireNonNullElse(iso.group(i + 1), "0")).append(ISO_UNITS.get(i));
        }
        return units.toString();
    }
}
