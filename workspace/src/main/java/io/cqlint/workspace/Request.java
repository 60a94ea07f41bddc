package io.cqlint.workspace;

import io.cqlint.workspace.files.FileSnapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * What to check.
 *
 * @param workingDirectory absolute; the other paths may be relative to it
 * @param paths the files and folders to report on
 * @param schemaPaths if any, the schema is exactly these
 * @param cancelled polled while working; once true, the run ends with a {@link CancellationException}
 */
public record Request(
        Path workingDirectory,
        List<Path> paths,
        List<Path> schemaPaths,
        Settings settings,
        FileSnapshot files,
        BooleanSupplier cancelled) {}
