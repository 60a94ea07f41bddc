package io.cqlint.workspace.project;

import io.cqlint.analysis.source.SourceFile;
import io.cqlint.extraction.ExtractedFile;
import io.cqlint.extraction.SourceCode;
import io.cqlint.extraction.code.index.SourceText;
import io.cqlint.extraction.framework.unread.UnreadModel;
import io.cqlint.extraction.reach.Reach;
import io.cqlint.workspace.files.Encoding;
import io.cqlint.workspace.files.FileKind;
import io.cqlint.workspace.files.FileText;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.files.UserError;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A project's source files as documents. Only those that hold CQL, or are being edited, become one. Immutable. */
public final class SourceDocuments {
    /** Null while the project has no source file, so that a run on CQL files loads nothing of the extractor. */
    private final @Nullable SourceCode code;

    /** Of the files that are not plain UTF-8. */
    private final Map<Path, Encoding> encodings;

    private final Map<Path, SourceFile> edited;

    private SourceDocuments(@Nullable SourceCode code, Map<Path, Encoding> encodings, Map<Path, SourceFile> edited) {
        this.code = code;
        this.encodings = encodings;
        this.edited = edited;
    }

    static SourceDocuments read(
            Request request, PathSet selection, List<Path> paths, Path root, List<String> problems) {
        if (paths.isEmpty()) {
            return new SourceDocuments(null, Map.of(), Map.of());
        }
        Map<Path, Encoding> encodings = new ConcurrentHashMap<>();
        Map<Path, String> unreadable = Collections.synchronizedMap(new TreeMap<>());
        SourceCode code = SourceCode.read(
                root,
                paths,
                request.settings().configuration().tableNames(),
                path -> {
                    request.stopIfCancelled();
                    try {
                        return load(path, request, encodings);
                    } catch (IOException e) {
                        if (selection.contains(path)) {
                            unreadable.put(
                                    path,
                                    UserError.of("read", request.nameOf(path), e)
                                            .line());
                        }
                        return SourceText.of(new SourceFile(request.nameOf(path), ""));
                    }
                },
                path -> buildFile(path, request));
        problems.addAll(unreadable.values());
        problems.addAll(code.problems());
        return new SourceDocuments(code, encodings, Map.of());
    }

    private static SourceText load(Path path, Request request, Map<Path, Encoding> encodings) throws IOException {
        if (request.files().buffers().containsKey(path)) {
            return SourceText.of(
                    new SourceFile(request.nameOf(path), request.files().read(path)));
        }
        byte[] bytes = request.files().stored(path);
        if (FileText.opensInAscii(bytes)) {
            return new Unmarked(bytes, path, request);
        }
        FileText content = FileText.decode(bytes);
        encodings.put(path, content.encoding());
        return SourceText.of(new SourceFile(request.nameOf(path), content.text()));
    }

    /** A file without a byte order mark, which is UTF-8 as it is stored. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Unmarked(byte[] utf8, Path path, Request request) implements SourceText {
        @Override
        public SourceFile decoded() {
            return new SourceFile(request.nameOf(path), new String(utf8, StandardCharsets.UTF_8));
        }
    }

    private static String buildFile(Path path, Request request) {
        try {
            return request.files().isFile(path) ? request.files().load(path).text() : "";
        } catch (IOException e) {
            return ""; // it only refines what is assumed of a library's version
        }
    }

    SourceDocuments with(Path root, Path path, SourceFile file, Map<String, String> tableNames) {
        Map<Path, SourceFile> all = new HashMap<>(edited);
        all.put(path, file);
        return new SourceDocuments(
                code == null
                        ? SourceCode.read(root, List.of(path), tableNames, unused -> file)
                        : code.with(root, path, file),
                encodings,
                all);
    }

    public List<Path> importing(String word, Pattern statement) {
        return code == null ? List.of() : code.importing(word, statement);
    }

    public List<UnreadModel> unreadModels() {
        return code == null ? List.of() : code.unreadModels();
    }

    public boolean mentions(String word) {
        return code != null && code.mentions(word);
    }

    /** How often the code at each offset of a source file runs. */
    public IntFunction<Reach> reachIn(Path path) {
        return Objects.requireNonNull(code).reachIn(path, FileKind::isMaintenance);
    }

    /** The CQL files among some documents, and these source files, in path order. */
    List<Document> mergedInto(List<Document> documents, PathSet selection) {
        if (code == null) {
            return documents;
        }
        Map<Path, Document> merged = new TreeMap<>();
        for (Document document : documents) {
            if (FileKind.of(Folders.name(document.path())) != FileKind.SOURCE) {
                merged.put(document.path(), document);
            }
        }
        List<ExtractedFile> files = new ArrayList<>();
        edited.forEach((path, file) -> files.add(new ExtractedFile(path, file, List.of(), List.of())));
        files.addAll(code.files());
        for (ExtractedFile file : files) {
            Path path = file.path();
            merged.put(
                    path,
                    new Document(
                            path,
                            file.file(),
                            file.scripts(),
                            encodings.getOrDefault(path, Encoding.UTF_8),
                            selection.names(path),
                            file.skipped()));
        }
        return new ArrayList<>(merged.values());
    }
}
