package io.cqlint.conformance.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Folds a probe's attempts into the rows of a driver's table. A row accepts a type if any of its samples was accepted. */
final class Recording {
    private final List<String> types;
    private final Map<String, char[]> rows = new TreeMap<>();

    Recording(List<String> types) {
        this.types = types;
    }

    /** @param column a CQL type, or empty for a row that has one verdict */
    void add(String key, String column, char verdict) {
        char[] row = rows.computeIfAbsent(
                key, unused -> "?".repeat(column.isEmpty() ? 1 : types.size()).toCharArray());
        int at = column.isEmpty() ? 0 : types.indexOf(column);
        String mildestLast = "?DS.";
        if (mildestLast.indexOf(verdict) > mildestLast.indexOf(row[at])) {
            row[at] = verdict;
        }
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>(List.of("types " + String.join(" ", types)));
        rows.forEach((key, row) -> lines.add(String.format(Locale.ROOT, "%-48s %s", key, new String(row))));
        return lines;
    }
}
