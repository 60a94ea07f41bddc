package io.cqlint.workspace.files;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.Set;

/** The temporary files being written, which are deleted if the process is stopped, as by Ctrl-C. */
final class Drafts {
    private static final Set<Path> OPEN = new HashSet<>();
    private static boolean hooked;
    private static boolean stopping;

    private Drafts() {}

    /**
     * Makes an empty file beside {@code file}, or a copy with its owner and permissions if it exists. Other threads run
     * on while a process stops, so this shares a lock with the clean-up.
     */
    static synchronized Path createFor(Path file) throws IOException {
        if (!hooked) {
            try {
                Runtime.getRuntime().addShutdownHook(new Thread(Drafts::deleteAll));
                hooked = true;
            } catch (IllegalStateException alreadyStopping) {
                stopping = true;
            }
        }
        if (stopping) {
            throw new InterruptedIOException("interrupted");
        }
        Path draft = file.resolveSibling(".cqlint-" + Long.toHexString(System.nanoTime()) + ".tmp");
        OPEN.add(draft);
        return Files.exists(file)
                ? Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES)
                : Files.createFile(draft);
    }

    static synchronized void discard(Path draft) throws IOException {
        Files.deleteIfExists(draft);
        OPEN.remove(draft);
    }

    private static synchronized void deleteAll() {
        stopping = true;
        OPEN.forEach(draft -> draft.toFile().delete());
    }
}
