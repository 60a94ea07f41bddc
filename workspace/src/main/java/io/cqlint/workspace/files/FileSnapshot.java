package io.cqlint.workspace.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * The files as one run sees them.
 *
 * @param buffers by absolute path, unsaved text that stands in for what is on disk
 */
public record FileSnapshot(Map<Path, String> buffers) {
    public static final FileSnapshot DISK = new FileSnapshot(Map.of());

    public FileSnapshot with(Path file, String text) {
        Map<Path, String> all = new HashMap<>(buffers);
        all.put(file, text);
        return new FileSnapshot(all);
    }

    public boolean isFile(Path path) {
        return buffers.containsKey(path) || Files.isRegularFile(path);
    }

    public String read(Path file) throws IOException {
        return load(file).text();
    }

    public FileText load(Path file) throws IOException {
        String buffer = buffers.get(file);
        return buffer != null ? new FileText(buffer, Encoding.UTF_8) : FileText.decode(Files.readAllBytes(file));
    }

    /** The start of a file, which tells its language without the cost of reading a whole dump. */
    public String beginning(Path file, int length) throws IOException {
        String buffer = buffers.get(file);
        if (buffer != null) {
            return buffer;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return FileText.decode(in.readNBytes(length)).text();
        }
    }
}
