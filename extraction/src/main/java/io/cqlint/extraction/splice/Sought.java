package io.cqlint.extraction.splice;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The part of an expression that ends up in a statement.
 *
 * @param steps from the expression down to that part; none if it is the whole
 * @param quoted it stands in a CQL string, which shows that it is text where no type does
 */
record Sought(List<Step> steps, boolean quoted) {
    private static final Pattern ACCESSOR = Pattern.compile("^(?:[gGsS]et|with)(?=[A-Z_])");

    /**
     * @param name of a field, a key or a method; empty for any element
     * @param computed it is a method with arguments, which may return a row or an escaped string
     */
    record Step(String name, boolean computed) {}

    boolean isWhole() {
        return steps.isEmpty();
    }

    boolean isComputed() {
        return steps.stream().anyMatch(Step::computed);
    }

    /** Whether the first step takes that field. */
    boolean takes(String field) {
        return !isWhole() && plain(steps.get(0).name()).equals(plain(field));
    }

    /** A field's name, the same however a getter, a setter or a key spells it. */
    static String plain(String name) {
        return ACCESSOR.matcher(name).replaceFirst("").replace("_", "").toLowerCase(Locale.ROOT);
    }

    /** As seen from what holds the expression. */
    Sought through(String name, boolean computed) {
        List<Step> longer = new ArrayList<>(steps);
        longer.add(0, new Step(name, computed));
        return new Sought(longer, quoted);
    }

    /** As seen from what the first step takes. */
    Sought rest() {
        return new Sought(steps.subList(1, steps.size()), quoted);
    }
}
