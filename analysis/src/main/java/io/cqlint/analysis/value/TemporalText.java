package io.cqlint.analysis.value;

import io.cqlint.analysis.target.Feature;
import io.cqlint.analysis.target.Target;
import java.time.Year;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The spellings of dates and times that the server reads. */
final class TemporalText {
    private static final long NANOS_PER_DAY = 86_400_000_000_000L;
    private static final int LAST_YEAR = 5_881_580;

    private static final Pattern DATE = Pattern.compile("(-?\\d{4}|[+-]\\d{5,9})-(\\d\\d)-(\\d\\d)");
    private static final Pattern TIME =
            Pattern.compile("\\s*+\\+?(\\d{1,9}):\\+?(\\d{1,9}):\\+?(\\d{1,9})(?:\\.\\d{1,9})?\\s*+");
    private static final Pattern TIMESTAMP = Pattern.compile(
            "([+-]?\\d{1,9})-(\\d{1,9})-(\\d{1,9})(?:[ T](\\d{1,9}):(\\d{1,9})(?::(\\d{1,9}))?(?:\\.\\d{0,9})?)?"
                    + "(?: ?Z| ?[+-][01]\\d(?::?[0-5]\\d){0,2}| ?[A-Z]{2}[\\w/+:-]*+| [A-Z][\\w/+:. -]++)?");

    private TemporalText() {}

    static boolean isDate(String text) {
        if (ScalarText.isInteger(text)) {
            return ScalarText.fitsBits(text, Integer.SIZE + 1) && Long.parseLong(text) >= 0;
        }
        Matcher date = DATE.matcher(text);
        if (!date.matches() || !within(date, 1, -LAST_YEAR, LAST_YEAR) || !within(date, 2, 1, 12)) {
            return false;
        }
        return within(date, 3, 1, java.time.Month.of(number(date, 2)).length(Year.isLeap(number(date, 1))));
    }

    static boolean isTime(String text) {
        if (ScalarText.isInteger(text)) {
            return ScalarText.fitsBits(text, Long.SIZE)
                    && Long.parseLong(text) >= 0
                    && Long.parseLong(text) < NANOS_PER_DAY;
        }
        Matcher time = TIME.matcher(text);
        return time.matches() && within(time, 1, 0, 23) && within(time, 2, 0, 59) && within(time, 3, 0, 59);
    }

    /** Unlike a date, a timestamp may name the 31st of any month, and midnight as 24:00. */
    static boolean isTimestamp(String text, Target target) {
        if (ScalarText.isInteger(text)) {
            return ScalarText.fitsBits(text, Long.SIZE);
        }
        Matcher stamp = TIMESTAMP.matcher(text);
        if (!stamp.matches()) {
            return text.equalsIgnoreCase("now");
        }
        if (!within(stamp, 2, 1, 12) || !within(stamp, 3, 1, 31)) {
            return false;
        }
        if (stamp.group(4) == null) {
            return !target.has(Feature.PADDED_DATES)
                    || DATE.matcher(text).region(0, stamp.end(3)).matches();
        }
        int lastMinute = number(stamp, 4) == 24 ? 0 : 59;
        return within(stamp, 4, 0, 24)
                && within(stamp, 5, 0, lastMinute)
                && (stamp.group(6) == null || within(stamp, 6, 0, lastMinute));
    }

    private static boolean within(Matcher match, int group, int low, int high) {
        int number = number(match, group);
        return number >= low && number <= high;
    }

    private static int number(Matcher match, int group) {
        return Integer.parseInt(match.group(group));
    }
}
