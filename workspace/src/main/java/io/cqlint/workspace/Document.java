package io.cqlint.workspace;

import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import java.nio.file.Path;
import java.util.List;

/**
 * A file and the CQL in it: one script for a CQL file, and one for each statement of a source file.
 *
 * @param path absolute
 */
public record Document(Path path, SourceFile file, List<Script> scripts) {}
