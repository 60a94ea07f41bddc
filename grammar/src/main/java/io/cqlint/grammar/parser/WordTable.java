package io.cqlint.grammar.parser;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds a word's lower-case spelling and token type without making a string each time it recurs. */
final class WordTable {
    record Word(String folded, int type, int hash) {}

    private static final int SLOT_BITS = 16;
    private static final int PROBES = 4;

    /** A cache shared without locks: a slot holds an immutable word, and a lost write only costs a look-up. */
    private static final @Nullable Word[] RECENT = new Word[(1 << SLOT_BITS) + PROBES];

    private WordTable() {}

    /** Adds a character to a hash that ignores case. */
    static int hash(int soFar, char c) {
        return 31 * soFar + fold(c);
    }

    /** @param hash any that mostly comes out the same for the same word */
    static Word find(String text, int start, int end, int hash) {
        int first = (hash * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
        int slot = first;
        for (Word word = RECENT[slot]; word != null && slot < first + PROBES; word = RECENT[++slot]) {
            if (word.hash == hash && spells(word.folded, text, start, end)) {
                return word;
            }
        }
        String folded = text.substring(start, end).toLowerCase(Locale.ROOT);
        Word word = new Word(folded, Keywords.typeOf(folded), hash);
        RECENT[Math.min(slot, first + PROBES - 1)] = word;
        return word;
    }

    private static boolean spells(String folded, String text, int start, int end) {
        if (folded.length() != end - start) {
            return false;
        }
        for (int i = start; i < end; i++) {
            if (fold(folded.charAt(i - start)) != fold(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** Enough to ignore case among letters, digits and the underscore. */
    private static int fold(char c) {
        return c | 0x20;
    }
}
