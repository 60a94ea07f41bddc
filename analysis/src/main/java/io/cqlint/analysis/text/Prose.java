package io.cqlint.analysis.text;

import io.cqlint.grammar.Spelling;
import io.cqlint.grammar.parser.Cql;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Small pieces of English for messages. */
public final class Prose {
    private Prose() {}

    /** A name as CQL spells it, in backticks. */
    public static String name(String name) {
        return "`" + Cql.quote(name) + "`";
    }

    /** A file's name without its folders, in backticks. */
    public static String fileName(String path) {
        return "`" + path.substring(path.lastIndexOf('/') + 1) + "`";
    }

    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last <= 0
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** "1 row", "2,000 rows". */
    public static String count(Number count, String noun) {
        String digits = number(count);
        return digits + " " + noun + (digits.equals("1") ? "" : "s");
    }

    /** A whole number with its thousands grouped, the same in every locale. */
    public static String number(Number number) {
        StringBuilder digits = new StringBuilder(number.toString());
        int first = digits.charAt(0) == '-' ? 1 : 0;
        for (int at = digits.length() - 3; at > first; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** "did you mean `x`?", or null if no candidate is close. */
    public static @Nullable String didYouMean(String name, Iterable<String> candidates) {
        String meant = Spelling.closest(name, candidates);
        if (meant == null) {
            return null;
        }
        return "did you mean " + name(meant) + "?"
                + (meant.equalsIgnoreCase(name) ? " Only a name in double quotes keeps its capitals" : "");
    }
}
