package io.cqlint.grammar;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the word that a misspelt one was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** The closest candidate, ignoring case, or null if none is close. Ties go to the first in alphabetical order. */
    public static @Nullable String closest(String word, Iterable<String> candidates) {
        String folded = word.toLowerCase(Locale.ROOT);
        String best = null;
        int bestDistance = Math.min(3, Math.max(1, word.length() / 3));
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - word.length()) > bestDistance || candidate.equals(word)) {
                continue;
            }
            int distance = distance(folded, candidate.toLowerCase(Locale.ROOT));
            boolean better = distance < bestDistance
                    || (distance == bestDistance && (best == null || candidate.compareTo(best) < 0));
            if (better && distance < word.length()) {
                best = candidate;
                bestDistance = distance;
            }
        }
        return best;
    }

    /** Edits needed, where swapping two neighbours is one. */
    private static int distance(String a, String b) {
        int[] twoAbove = new int[b.length() + 1];
        int[] above = new int[b.length() + 1];
        int[] row = new int[b.length() + 1];
        for (int j = 0; j <= b.length(); j++) {
            row[j] = j;
        }
        for (int i = 1; i <= a.length(); i++) {
            int[] spare = twoAbove;
            twoAbove = above;
            above = row;
            row = spare;
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                row[j] = Math.min(
                        above[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1),
                        Math.min(above[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], twoAbove[j - 2] + 1);
                }
            }
        }
        return row[b.length()];
    }

    /** Whether one letter that is added, dropped, changed or swapped turns the word into one of these, which are in lower case. */
    public static boolean isOneSlipFrom(String word, Iterable<String> candidates) {
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - word.length()) <= 1
                    && distance(word.toLowerCase(Locale.ROOT), candidate) == 1) {
                return true;
            }
        }
        return false;
    }
}
