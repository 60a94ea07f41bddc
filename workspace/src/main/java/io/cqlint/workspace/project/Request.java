package io.cqlint.workspace.project;

import io.cqlint.workspace.config.Settings;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/**
 * What to check.
 *
 * @param workingDirectory absolute; the other paths may be relative to it
 * @param paths the files and folders to report on
 * @param schemaPaths if any, the schema is exactly these
 * @param cancelled polled while working; once true, the run ends with a {@link CancellationException}
 * @param beforeReading is told the bytes of the CQL files, once they are listed
 */
public record Request(
        Path workingDirectory,
        List<Path> paths,
        List<Path> schemaPaths,
        Settings settings,
        FileSnapshot files,
        BooleanSupplier cancelled,
        LongConsumer beforeReading) {
    public Request(
            Path workingDirectory,
            List<Path> paths,
            List<Path> schemaPaths,
            Settings settings,
            FileSnapshot files,
            BooleanSupplier cancelled) {
        this(workingDirectory, paths, schemaPaths, settings, files, cancelled, bytes -> {});
    }

    public Path absolute(Path path) {
        return workingDirectory.resolve(path).normalize();
    }

    /** How reports name a file. */
    public String nameOf(Path path) {
        return Folders.relative(workingDirectory, path);
    }

    public void stopIfCancelled() {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    public Request with(FileSnapshot newFiles) {
        return new Request(workingDirectory, paths, schemaPaths, settings, newFiles, cancelled, beforeReading);
    }

    Request with(List<Path> newPaths, Settings newSettings) {
        return new Request(workingDirectory, newPaths, schemaPaths, newSettings, files, cancelled, beforeReading);
    }
}
