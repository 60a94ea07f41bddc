package io.cqlint.workspace.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * The files as one run sees them.
 *
 * @param buffers by absolute path, unsaved text that stands in for what is on disk
 */
public record FileSnapshot(Map<Path, String> buffers) {
    public static final FileSnapshot DISK = new FileSnapshot(Map.of());

    public String read(Path file) throws IOException {
        String buffer = buffers.get(file);
        if (buffer != null) {
            return buffer;
        }
        String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}
