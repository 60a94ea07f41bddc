package io.cqlint.rules.migration;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;

/** For findings that are about a migration as a whole. */
final class WholeFiles {
    private WholeFiles() {}

    /** Without its folder, in backticks. */
    static String name(SourceFile file) {
        return "`" + file.path().substring(file.path().lastIndexOf('/') + 1) + "`";
    }

    static Location firstLine(SourceFile file) {
        return new Location(file, 0, file.lineEnd(1));
    }
}
