package io.cqlint.cli;

import io.cqlint.workspace.check.Progress;
import java.io.PrintStream;

/** Shows how far a long check has come, on one line of a terminal that it clears at the end. */
final class ProgressLine implements Progress, AutoCloseable {
    private static final long FIRST_AFTER_NANOS = 1_000_000_000L;

    private final PrintStream err;
    private final long started = System.nanoTime();
    private String shown = "";

    ProgressLine(PrintStream err) {
        this.err = err;
    }

    @Override
    public synchronized void advanced(long done, long total) {
        if (System.nanoTime() - started >= FIRST_AFTER_NANOS && total > 0) {
            String line = "cqlint: checking, " + 100 * done / total + "%";
            if (!line.equals(shown)) {
                err.print("\r" + line);
                shown = line;
            }
        }
    }

    @Override
    public synchronized void close() {
        if (!shown.isEmpty()) {
            err.print("\r" + " ".repeat(shown.length() + 2) + "\r");
        }
    }
}
