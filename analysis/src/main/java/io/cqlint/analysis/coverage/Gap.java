package io.cqlint.analysis.coverage;

import io.cqlint.analysis.source.Location;
import io.cqlint.analysis.source.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * Something that is or may be a statement, and was not checked in full.
 *
 * @param isQuery false for DDL and other statements that neither read nor write rows
 * @param unread the language or framework that it is written in, if that is why it was not checked
 */
public record Gap(
        Location location,
        Extent extent,
        boolean isQuery,
        String reason,
        @Nullable String unread) {
    public enum Extent {
        /** A wrong column or a filter on a non-key column could hide in the part that was not seen. */
        PART,
        STATEMENT,
        /** A whole file was passed over, which counts as one statement. */
        FILE
    }

    public static Gap of(Location at, boolean isDefinition, String reason) {
        return new Gap(at, Extent.STATEMENT, !isDefinition, reason, null);
    }

    public static Gap query(Location at, String reason) {
        return of(at, false, reason);
    }

    public static Gap file(SourceFile file, String reason) {
        return new Gap(new Location(file, 0, 0), Extent.FILE, true, reason, null);
    }

    public static Gap unread(Location at, String languageOrFramework, String reason) {
        return new Gap(at, Extent.STATEMENT, true, reason, languageOrFramework);
    }

    public Gap because(String otherReason) {
        return new Gap(location, extent, isQuery, otherReason, unread);
    }
}
