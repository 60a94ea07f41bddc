package io.cqlint.report;

import io.cqlint.rules.Level;

/**
 * How many of the findings people are shown. Counts and the exit status always cover them all.
 *
 * @param minimum the lowest level to show
 * @param everyRepeat whether a rule's findings are all drawn, and not just the first few
 */
public record Detail(Level minimum, boolean everyRepeat) {
    public static final Detail DEFAULT = new Detail(Level.NOTE, false);

    boolean includes(Level level) {
        return level.isAtLeast(minimum);
    }
}
