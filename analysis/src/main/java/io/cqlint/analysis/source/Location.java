package io.cqlint.analysis.source;

import org.jspecify.annotations.Nullable;

/** A range of a file in UTF-16 offsets, the end excluded. */
public record Location(SourceFile file, int start, int end) {
    public String text() {
        return file.text().substring(start, end);
    }

    /** The text with its secrets starred. */
    public String excerpt() {
        return file.excerpt(start, end);
    }

    public boolean holdsSecret() {
        return !file.secrets(start, end).isEmpty();
    }

    public int line() {
        return file.line(start);
    }

    public int column() {
        return file.column(start);
    }

    public int endLine() {
        return file.line(end);
    }

    public int endColumn() {
        return file.column(end);
    }

    public boolean contains(Location other) {
        return file.equals(other.file) && start <= other.start && other.end <= end;
    }

    // Written out because a record's generated methods are linked on first use, which start-up would pay for.

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Location that && file.equals(that.file) && start == that.start && end == that.end;
    }

    @Override
    public int hashCode() {
        return 31 * file.path().hashCode() + start;
    }

    @Override
    public String toString() {
        return file.path() + ":" + line() + ":" + column();
    }
}
