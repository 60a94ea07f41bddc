package io.cqlint.workspace.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes a file so that readers see the old content or the new, whatever interrupts the writing. */
public final class AtomicFile {
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path file, Content content) {
        try {
            if (Files.exists(file) && (!Files.isRegularFile(file) || isOpenStream(file))) {
                write(file, StandardOpenOption.APPEND, content); // a stream cannot be replaced
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), content);
            }
        } catch (IOException e) {
            throw UserError.of("write", file, e);
        }
    }

    /** Whether the path is one of the process's descriptors, as {@code /dev/stderr} is, even if a file is behind it. */
    private static boolean isOpenStream(Path file) throws IOException {
        Path at = file.toAbsolutePath();
        while (!Folders.parent(at).toRealPath().toString().matches("/dev/fd|/proc/\\d++/fd")) {
            if (!Files.isSymbolicLink(at)) {
                return false;
            }
            at = at.resolveSibling(Files.readSymbolicLink(at));
        }
        return true;
    }

    private static void replace(Path file, Content content) throws IOException {
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path draft = Drafts.createFor(file);
        try {
            write(draft, StandardOpenOption.TRUNCATE_EXISTING, content);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Drafts.discard(draft);
        }
    }

    private static void write(Path file, StandardOpenOption mode, Content content) throws IOException {
        try (OutputStream out = Files.newOutputStream(file, mode)) {
            content.writeTo(out);
        }
    }
}
