package io.cqlint.ide.session;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.ide.text.Ranges;
import io.cqlint.workspace.files.FileKind;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.jspecify.annotations.Nullable;

/** The documents that are open in the editor. */
final class Buffers {
    /**
     * @param uri as the editor spells it
     * @param path where the file is; for one that is nowhere, a name that stands for it
     * @param untitled it has no place on disk
     */
    record Buffer(String uri, Path path, boolean untitled, boolean isCql, int version, String text) {
        boolean isOnDisk() {
            return !untitled && Files.exists(path);
        }
    }

    private static final Set<String> CQL_LANGUAGE_IDS = Set.of("cql", "cqlang");

    /** A folder that does not exist, so that no project finds the untitled buffers by searching. */
    private static final Path NOWHERE = Path.of("/cqlint untitled").toAbsolutePath();

    private int untitledCount;
    private final Map<String, Buffer> byUri = new HashMap<>();
    private final Map<Path, Buffer> byPath = new HashMap<>();

    /** Null unless the URI names a file. */
    static @Nullable Path pathOf(String uri) {
        if (!uri.regionMatches(true, 0, "file:", 0, "file:".length())) {
            return null;
        }
        try {
            // Some editors leave brackets, spaces and letters beyond ASCII unescaped.
            String escaped = uri.replace(" ", "%20").replace("[", "%5B").replace("]", "%5D");
            return Path.of(new URI(new URI(escaped).toASCIIString())).normalize();
        } catch (URISyntaxException | IllegalArgumentException e) {
            return null;
        }
    }

    /** Null for a document that is neither a file nor CQL, and for a folder. */
    @Nullable
    Buffer open(TextDocumentItem item) {
        Path file = pathOf(item.getUri());
        FileKind kind = file == null ? null : FileKind.of(file.toString());
        boolean cql = CQL_LANGUAGE_IDS.contains(item.getLanguageId()) || kind == FileKind.CQL;
        if (file == null ? !cql : Files.isDirectory(file)) {
            return null;
        }
        Path path = file != null ? file : NOWHERE.resolve("buffer" + ++untitledCount + ".cql");
        return put(new Buffer(item.getUri(), path, file == null, cql, item.getVersion(), item.getText()));
    }

    @Nullable
    Buffer edit(VersionedTextDocumentIdentifier id, List<TextDocumentContentChangeEvent> changes) {
        Buffer old = byUri.get(id.getUri());
        if (old == null) {
            return null;
        }
        String text = old.text();
        for (TextDocumentContentChangeEvent change : changes) {
            SourceFile file = new SourceFile(old.uri(), text);
            Location replaced = change.getRange() == null
                    ? new Location(file, 0, text.length())
                    : Ranges.location(file, change.getRange());
            text = text.substring(0, replaced.start()) + change.getText() + text.substring(replaced.end());
        }
        return put(new Buffer(old.uri(), old.path(), old.untitled(), old.isCql(), id.getVersion(), text));
    }

    @Nullable
    Buffer close(String uri) {
        Buffer buffer = byUri.remove(uri);
        if (buffer != null) {
            byPath.remove(buffer.path(), buffer);
        }
        return buffer;
    }

    private Buffer put(Buffer buffer) {
        byUri.put(buffer.uri(), buffer);
        byPath.put(buffer.path(), buffer);
        return buffer;
    }

    @Nullable
    Buffer get(String uri) {
        return byUri.get(uri);
    }

    @Nullable
    Buffer get(Path path) {
        return byPath.get(path);
    }

    List<Buffer> all() {
        return List.copyOf(byPath.values());
    }

    /** Editors compare URIs as text, so an open file is named as the editor named it. */
    String uriOf(Path path) {
        Buffer open = byPath.get(path);
        return open != null ? open.uri() : path.toUri().toString();
    }
}
