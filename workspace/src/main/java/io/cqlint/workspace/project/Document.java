package io.cqlint.workspace.project;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import io.cqlint.workspace.files.Encoding;
import io.cqlint.workspace.files.FileKind;
import io.cqlint.workspace.files.Folders;
import java.nio.file.Path;
import java.util.List;

/**
 * A file and the CQL in it. A source file has one script for each statement. A CQL file has one script, and a second
 * if it has an undo section.
 *
 * @param path absolute
 * @param named the user named this very file, and not just a folder above it
 * @param skipped what a source file holds that is or may be CQL, but gives no script
 */
public record Document(
        Path path, SourceFile file, List<Script> scripts, Encoding encoding, boolean named, List<Gap> skipped) {
    public Document(Path path, SourceFile file, List<Script> scripts) {
        this(path, file, scripts, Encoding.UTF_8, false, List.of());
    }

    /** Whether it is a program with statements, and no script or manifest that carries some. */
    public boolean holdsCode() {
        return !scripts.isEmpty() && FileKind.of(Folders.name(path)) == FileKind.SOURCE;
    }

    /** Whether it is a program with statements, even if none of them could be read. */
    public boolean usesCassandra() {
        return (!scripts.isEmpty() || !skipped.isEmpty()) && FileKind.of(Folders.name(path)) == FileKind.SOURCE;
    }

    public boolean isSourceCode() {
        return scripts.isEmpty() || scripts.get(0).host() != null;
    }
}
