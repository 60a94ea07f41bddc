package io.cqlint.ide.text;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Converts between offsets and the protocol's positions, which count lines and UTF-16 units from 0. */
public final class Ranges {
    private Ranges() {}

    public static Range of(Location location) {
        return new Range(position(location.file(), location.start()), position(location.file(), location.end()));
    }

    public static Position position(SourceFile file, int offset) {
        return new Position(file.line(offset) - 1, file.column(offset) - 1);
    }

    /** A position past the end of its line, or of the file, means that end. */
    public static int offset(SourceFile file, Position position) {
        if (position.getLine() >= file.lineCount()) {
            return file.text().length();
        }
        int line = Math.max(0, position.getLine()) + 1;
        int start = file.lineStart(line);
        return start + Math.max(0, Math.min(position.getCharacter(), file.lineEnd(line) - start));
    }

    public static Location location(SourceFile file, Range range) {
        int start = offset(file, range.getStart());
        return new Location(file, start, Math.max(start, offset(file, range.getEnd())));
    }
}
