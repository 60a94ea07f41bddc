package io.cqlint.extraction.code.index;

/**
 * The words of a file, as hashes. It answers "which files mention this name" without keeping or rereading their text;
 * a rare false yes costs one needless read.
 */
final class WordSet {
    private int[] slots;
    private int shift;
    private int size;

    WordSet(int textLength) {
        slots = new int[Integer.highestOneBit(Math.max(64, textLength / 12))];
        shift = Integer.numberOfLeadingZeros(slots.length - 1);
    }

    /** The key under which a type's name is filed where it is declared. */
    static int declared(int hash) {
        return hash * 31 + '#';
    }

    void add(int hash) {
        int key = hash | Integer.MIN_VALUE;
        int slot = slotOf(key);
        if (slots[slot] == 0) {
            slots[slot] = key;
            if (4 * ++size > 3 * slots.length) {
                grow();
            }
        }
    }

    boolean contains(int hash) {
        return slots[slotOf(hash | Integer.MIN_VALUE)] != 0;
    }

    private int slotOf(int key) {
        int mask = slots.length - 1;
        int slot = (key * 0x9E3779B9) >>> shift;
        while (slots[slot] != 0 && slots[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        int[] old = slots;
        slots = new int[2 * old.length];
        shift--;
        for (int key : old) {
            if (key != 0) {
                slots[slotOf(key)] = key;
            }
        }
    }
}
