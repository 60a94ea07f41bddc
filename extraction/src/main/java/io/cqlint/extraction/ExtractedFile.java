package io.cqlint.extraction;

import io.cqlint.analysis.coverage.Gap;
import io.cqlint.analysis.source.Script;
import io.cqlint.analysis.source.SourceFile;
import java.nio.file.Path;
import java.util.List;

/**
 * The CQL of one source file.
 *
 * @param scripts one for each statement, in the file's order
 * @param skipped what is or may be CQL, but gives no script
 */
public record ExtractedFile(Path path, SourceFile file, List<Script> scripts, List<Gap> skipped) {}
