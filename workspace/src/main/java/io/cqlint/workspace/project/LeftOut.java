package io.cqlint.workspace.project;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.analysis.text.Prose;
import io.cqlint.extraction.code.index.Source;
import io.cqlint.extraction.deployment.DeploymentFormat;
import io.cqlint.workspace.files.FileKind;
import io.cqlint.workspace.files.FileSnapshot;
import io.cqlint.workspace.files.Folders;
import io.cqlint.workspace.files.OtherLanguages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What loading a project passed over.
 *
 * @param reasons by file or folder
 * @param gaps the statements in languages that are not read, and the source files that are too large
 * @param guides the Markdown files, whose CQL is not checked
 */
public record LeftOut(Map<Path, String> reasons, List<Gap> gaps, List<Path> guides) {
    /** Four bytes for each character that the extractor would take. */
    static final long MAX_SOURCE_BYTES = 4L * Source.MAX_LENGTH;

    private static final int SAMPLE = 1 << 18;

    static boolean isUnreadCode(ListedFile file) {
        return file.kind() == FileKind.OTHER_LANGUAGE || file.bytes() > MAX_SOURCE_BYTES;
    }

    static List<Gap> gapsIn(ListedFile unread, Request request) {
        String name = request.nameOf(unread.path());
        return unread.kind() == FileKind.OTHER_LANGUAGE
                ? OtherLanguages.statementsIn(new SourceFile(name, sample(unread.path(), request.files())))
                : List.of(Gap.file(
                        new SourceFile(name, ""), "the file is larger than " + Prose.count(MAX_SOURCE_BYTES, "byte")));
    }

    /** Whether the file, or a folder above it, was passed over. */
    public boolean covers(Path file) {
        for (Path at = file; at != null; at = at.getParent()) {
            if (reasons.containsKey(at)) {
                return true;
            }
        }
        return false;
    }

    /** Each file that might hold CQL, with the reason. This searches the folders that were passed over, so it can be slow. */
    public Map<Path, String> files(FileSnapshot snapshot) {
        Map<Path, String> found = new TreeMap<>();
        reasons.forEach((start, reason) -> {
            try (Stream<Path> paths = Files.walk(start)) {
                paths.filter(path -> Files.isSymbolicLink(path) ? path.equals(start) : mightHoldCql(path, snapshot))
                        .forEach(path -> found.put(path, reason));
            } catch (IOException | UncheckedIOException e) {
                found.put(start, reason);
            }
        });
        return found;
    }

    private static boolean mightHoldCql(Path file, FileSnapshot snapshot) {
        FileKind kind = FileKind.of(Folders.name(Folders.parent(file)) + "/" + Folders.name(file));
        boolean code = kind == FileKind.SOURCE || kind == FileKind.OTHER_LANGUAGE;
        DeploymentFormat format = FileKind.deploymentFormat(Folders.name(file));
        if (kind == FileKind.DEPLOYMENT && format != null) {
            return format.mayHoldCql(Folders.name(file), sample(file, snapshot));
        }
        return kind != null
                && Files.isRegularFile(file)
                && (!code || OtherLanguages.namesDriver(sample(file, snapshot)));
    }

    private static String sample(Path file, FileSnapshot snapshot) {
        try {
            return snapshot.beginning(file, SAMPLE);
        } catch (IOException e) {
            return ""; // nothing says that the file is any of cqlint's business
        }
    }
}
