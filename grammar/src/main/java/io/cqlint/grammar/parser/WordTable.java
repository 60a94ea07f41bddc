package io.cqlint.grammar.parser;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds a word's lower-case spelling and token type without making a string each time it recurs. */
final class WordTable {
    record Word(String folded, int type) {}

    private static final int SLOTS = 1 << 15;

    /** A cache shared without locks: a slot holds an immutable word, and a lost write only costs a look-up. */
    private static final @Nullable Word[] RECENT = new Word[SLOTS];

    private WordTable() {}

    static Word find(String text, int start, int end) {
        int hash = 0;
        for (int i = start; i < end; i++) {
            hash = 31 * hash + fold(text.charAt(i));
        }
        int slot = (hash ^ (hash >>> 15)) & (SLOTS - 1);
        Word word = RECENT[slot];
        if (word == null || !spells(word.folded(), text, start, end)) {
            String folded = text.substring(start, end).toLowerCase(Locale.ROOT);
            word = new Word(folded, Keywords.typeOf(folded));
            RECENT[slot] = word;
        }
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
