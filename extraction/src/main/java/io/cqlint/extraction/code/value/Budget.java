package io.cqlint.extraction.code.value;

/** The limits on the work that one string may cause. Past one, the string is skipped with the reason. */
public final class Budget {
    public static final int MAX_LENGTH = 200_000;
    public static final int MAX_DEPTH = 100;
    public static final int MAX_STEPS = 100_000;

    public static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1;

        public final String reason;

        public Exceeded(String reason) {
            super(reason, null, false, false);
            this.reason = reason;
        }
    }

    private int depth;
    private int steps;

    public void enter() {
        if (++depth > MAX_DEPTH) {
            throw new Exceeded("its expressions and constants nest more than " + MAX_DEPTH + " deep");
        }
        if (++steps > MAX_STEPS) {
            throw new Exceeded("working it out takes more than " + MAX_STEPS + " steps");
        }
    }

    public void leave() {
        depth--;
    }
}
