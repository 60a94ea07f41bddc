package io.cqlint.analysis.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The words of a name, split at underscores, digits and capitals: {@code "eventDay_2"} is {@code event day}. */
public final class NameWords {
    private final List<String> words = new ArrayList<>(3);

    public NameWords(String name) {
        int start = 0;
        for (int i = 0; i <= name.length(); i++) {
            boolean letter = i < name.length() && Character.isLetter(name.charAt(i));
            if (!letter
                    || (i > start
                            && Character.isUpperCase(name.charAt(i))
                            && Character.isLowerCase(name.charAt(i - 1)))) {
                if (i > start) {
                    words.add(name.substring(start, i).toLowerCase(Locale.ROOT));
                }
                start = letter ? i : i + 1;
            }
        }
    }

    public List<String> all() {
        return words;
    }

    /** Empty if the name has no letter. */
    public String last() {
        return words.isEmpty() ? "" : words.get(words.size() - 1);
    }

    /** Whether one of the words, or its singular, is among these. */
    public boolean hasAny(Set<String> wanted) {
        for (String word : words) {
            if (wanted.contains(word) || wanted.contains(singular(word))) {
                return true;
            }
        }
        return false;
    }

    /** By the regular rules of English alone. */
    public static String singular(String word) {
        if (word.endsWith("ies") && word.length() > 4 && !word.endsWith("vies")) {
            return word.substring(0, word.length() - 3) + "y";
        }
        if (word.endsWith("sses") || word.endsWith("xes") || word.endsWith("ches") || word.endsWith("shes")) {
            return word.substring(0, word.length() - 2);
        }
        boolean plural = word.length() > 2 && word.endsWith("s") && !word.endsWith("ss") && !word.endsWith("us");
        return plural ? word.substring(0, word.length() - 1) : word;
    }

    /** What a table's rows are: {@code order_line} for {@code order_lines_by_day}. */
    public static String subject(String table) {
        String name = table.toLowerCase(Locale.ROOT);
        int by = name.indexOf("_by_");
        return singular(by > 0 ? name.substring(0, by) : name);
    }
}
